package io.github.kifukit.internal.read.jkf;

import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.core.io.SerializedString;
import java.io.IOException;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Tells Jackson which key is likely to come next. It then makes no string of that key, which gains
 * a tenth of reading. Keys in any other order are read all the same.
 */
final class UsualKeys {
  /** The keys of a move and its time, over and over. */
  private static final List<String> ORDER =
      List.of(
          "move", "color", "from", "x", "y", "to", "x", "y", "piece", "time", "now", "m", "s",
          "total", "h", "m", "s");

  private static final SerializedString[] KEYS =
      ORDER.stream().map(SerializedString::new).toArray(SerializedString[]::new);

  private static final Map<String, Integer> PLACES = new HashMap<>();

  static {
    ORDER.forEach(key -> PLACES.put(key, ORDER.indexOf(key)));
  }

  private int expected;

  /** Goes to an object's next key and returns it; null at the object's end. */
  @Nullable String next(JsonParser parser) throws IOException {
    SerializedString usual = KEYS[expected];
    if (parser.nextFieldName(usual)) {
      expectAfter(expected);
      return usual.getValue();
    }
    if (parser.currentToken() != JsonToken.FIELD_NAME) {
      return null;
    }
    String key = parser.currentName();
    Integer place = PLACES.get(key);
    if (place != null) {
      expectAfter(place);
    }
    return key;
  }

  private void expectAfter(int place) {
    expected = place + 1 < KEYS.length ? place + 1 : 0;
  }
}
