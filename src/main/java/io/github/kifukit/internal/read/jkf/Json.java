package io.github.kifukit.internal.read.jkf;

import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonToken;
import io.github.kifukit.diagnostic.Diagnostic.Kind;
import io.github.kifukit.game.Color;
import io.github.kifukit.internal.read.Problems;
import io.github.kifukit.internal.read.Refusal;
import io.github.kifukit.internal.text.Terminal;
import io.github.kifukit.shogi.PieceType;
import java.io.IOException;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Typed steps through a JSON text. A value of another type is refused with its place. */
final class Json {
  private final JsonParser parser;
  private final UsualKeys keys = new UsualKeys();
  private int keyOffset;

  Json(JsonParser parser) {
    this.parser = parser;
  }

  /** Returns where the current token starts. */
  int offset() {
    return (int) Math.max(0, parser.currentTokenLocation().getCharOffset());
  }

  /** Returns where the current token ends, once its text has been read. */
  int end() {
    return (int) parser.currentLocation().getCharOffset();
  }

  /** Returns where the key starts that {@link #nextPlacedKey} has last returned. */
  int keyOffset() {
    return keyOffset;
  }

  /** Like {@link #nextKey}, but takes the time to note where the key stands. */
  @Nullable String nextPlacedKey() throws IOException {
    String key;
    do {
      key = keys.next(parser);
      keyOffset = offset();
    } while (key != null && parser.nextToken() == JsonToken.VALUE_NULL);
    return key;
  }

  Refusal mistake(String message) {
    return new Refusal(Kind.UNREADABLE, offset(), message);
  }

  void expectObject(String what) {
    expect(parser.currentToken() == JsonToken.START_OBJECT, what, "an object");
  }

  void expectArray(String what) {
    expect(parser.currentToken() == JsonToken.START_ARRAY, what, "an array");
  }

  private void expect(boolean found, String what, String type) {
    if (!found) {
      throw mistake(what + " must be " + type);
    }
  }

  /** Goes to the value of an object's next key that is not null, and returns the key. */
  @Nullable String nextKey() throws IOException {
    String key;
    do {
      key = keys.next(parser);
    } while (key != null && parser.nextToken() == JsonToken.VALUE_NULL);
    return key;
  }

  /** Like {@link #nextKey}, for an object of which no key may stand twice. */
  @Nullable String nextNewKey(Set<String> seen) throws IOException {
    String key = nextKey();
    if (key != null) {
      expectFirst(seen.add(key), key);
    }
    return key;
  }

  /** Refuses the second value of a key, where to choose one would be a guess about the game. */
  void expectFirst(boolean isFirst, String key) {
    if (!isFirst) {
      throw mistake("the key " + Terminal.quote(key) + " stands twice in one object");
    }
  }

  /** Returns this, unless a key has had an {@code earlier} value. That is quicker than a set. */
  Json first(@Nullable Object earlier, String key) {
    expectFirst(earlier == null, key);
    return this;
  }

  /** Goes to an array's next element; false at its end. */
  boolean nextElement() throws IOException {
    return parser.nextToken() != JsonToken.END_ARRAY;
  }

  String text(String what) throws IOException {
    expect(parser.currentToken().isScalarValue(), what, "text");
    return parser.getText();
  }

  boolean flag(String what) {
    expect(parser.currentToken().isBoolean(), what, "true or false");
    return parser.currentToken() == JsonToken.VALUE_TRUE;
  }

  int integer(String what, int least, int most) throws IOException {
    boolean isSmall =
        parser.currentToken() == JsonToken.VALUE_NUMBER_INT && parser.getTextLength() < 10;
    int value = isSmall ? parser.getIntValue() : 0;
    if (!isSmall || value < least || value > most) {
      throw mistake(what + " must be a number from " + least + " to " + most);
    }
    return value;
  }

  double amount(String what) throws IOException {
    double amount = parser.currentToken().isNumeric() ? parser.getDoubleValue() : -1;
    expect(amount >= 0 && amount < 1e12, what, "a number that is not negative");
    return amount;
  }

  Color color() throws IOException {
    // The first version of JKF wrote true for black.
    boolean black = parser.currentToken().isBoolean() ? flag("color") : integer("color", 0, 1) == 0;
    return black ? Color.BLACK : Color.WHITE;
  }

  PieceType piece() throws IOException {
    boolean hasTwoLetters = parser.hasToken(JsonToken.VALUE_STRING) && parser.getTextLength() == 2;
    if (!hasTwoLetters) {
      return piece(text("a piece"));
    }
    // Every move names a piece, and no string is made of it.
    char[] text = parser.getTextCharacters();
    return piece(text[parser.getTextOffset()], text[parser.getTextOffset() + 1]);
  }

  PieceType piece(String name) {
    if (name.length() != 2) {
      throw mistake(Terminal.quote(name) + " is no piece");
    }
    return piece(name.charAt(0), name.charAt(1));
  }

  private PieceType piece(char first, char second) {
    try {
      return PieceType.ofCsa(first, second);
    } catch (IllegalArgumentException unknown) {
      throw mistake(String.valueOf(unknown.getMessage()));
    }
  }

  void skip() throws IOException {
    parser.skipChildren();
  }

  /** Skips a value key by key, so that the usual keys in it are followed. */
  void skipKeys() throws IOException {
    boolean isObject = parser.currentToken() == JsonToken.START_OBJECT;
    while (isObject && nextKey() != null) {
      skip();
    }
    skip();
  }

  void skipSecond(String key, Problems problems) throws IOException {
    problems.skip(offset(), "skipped a second value of " + Terminal.quote(key));
    skip();
  }

  void skipUnknown(String key, Problems problems) throws IOException {
    problems.skip(offset(), "skipped " + Terminal.quote(key) + ", which JKF does not define here");
    skip();
  }
}
