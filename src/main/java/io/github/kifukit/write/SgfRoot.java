package io.github.kifukit.write;

import io.github.kifukit.go.BoardSize;
import io.github.kifukit.property.Property;
import io.github.kifukit.record.Field;
import io.github.kifukit.record.GameRecord;
import io.github.kifukit.record.Header;
import io.github.kifukit.record.Start;
import io.github.kifukit.shogi.Position;
import io.github.kifukit.vocabulary.KifHeaders;
import io.github.kifukit.vocabulary.SgfExtensions;
import io.github.kifukit.vocabulary.SgfHeaders;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Turns a record's start and headers into the properties of an SGF root. */
final class SgfRoot {
  private final GameRecord record;
  private final boolean shogi;
  private final Map<String, List<String>> values = new LinkedHashMap<>();
  private final List<String> order = new ArrayList<>();
  private boolean needsOrder;
  private String lastId = "";

  private SgfRoot(GameRecord record) {
    this.record = record;
    shogi = record.start() instanceof Start.Shogi;
  }

  static List<Property> properties(GameRecord record) {
    SgfRoot root = new SgfRoot(record);
    for (Header header : record.info().headers()) {
      root.add(header);
    }
    return root.finish();
  }

  private void add(Header header) {
    String id = SgfHeaders.KEYS.keyFor(header);
    boolean isNative = id.equals(header.key());
    if (header.field() == Field.FILE && isNative && SgfHeaders.KEYS.fieldOf(id) == Field.FILE) {
      values.computeIfAbsent(id, unused -> new ArrayList<>(1)).add(header.value());
      return;
    }
    if (header.field() == Field.FILE && !header.key().equals(KifHeaders.HANDICAP)) {
      return;
    }
    String kifKey = KifHeaders.KEYS.keyFor(header);
    if (fitsProperty(header, id, isNative)) {
      values.computeIfAbsent(id, unused -> new ArrayList<>(1)).add(header.value());
      lastId = id;
      boolean hasKifKey = !isNative && shogi && KifHeaders.KEYS.holds(header.field());
      needsOrder |= hasKifKey;
      order.add(hasKifKey ? kifKey : id);
    } else {
      needsOrder = true;
      order.add(SgfExtensions.escapeKey(kifKey) + ":" + header.value());
    }
  }

  private boolean fitsProperty(Header header, String id, boolean isNative) {
    // Shogi writes dates and time controls in ways that DT and TM do not allow.
    boolean isFreeText =
        shogi
            && !isNative
            && (header.field() == Field.START_DATE || header.field() == Field.TIME_CONTROL);
    return header.field() != Field.FILE
        && !isFreeText
        && Property.isId(id)
        && SgfHeaders.KEYS.fieldOf(id) == header.field()
        && (id.equals(lastId)
            || (!values.containsKey(id) && !SgfHeaders.isAboutTheNode(id, header.value())));
  }

  private List<Property> finish() {
    List<Property> properties = new ArrayList<>(values.size() + 6);
    Start start = record.start();
    addIfMissing(
        "GM",
        start instanceof Start.Other other ? String.valueOf(other.game()) : shogi ? "8" : "1",
        properties);
    addIfMissing("FF", "4", properties);
    if (shogi || (start instanceof Start.Go go && !go.size().equals(BoardSize.STANDARD))) {
      addIfMissing("SZ", start instanceof Start.Go go ? go.size().toString() : "9", properties);
    }
    values.forEach((id, list) -> properties.add(new Property(id, list)));
    if (start instanceof Start.Shogi game) {
      record.info().dates().stream()
          .findFirst()
          .ifPresent(date -> addIfMissing("DT", date.toString(), properties));
      record
          .ending()
          .flatMap(SgfExtensions::result)
          .ifPresent(result -> addIfMissing("RE", result, properties));
      if (!game.position().equals(Position.initial())) {
        properties.add(Property.of(SgfExtensions.START, game.position().toSfen()));
      }
    }
    if (needsOrder) {
      properties.add(new Property(SgfExtensions.HEADERS, order));
    }
    return properties;
  }

  private void addIfMissing(String id, String value, List<Property> properties) {
    if (!values.containsKey(id) && !(id.equals("DT") && values.containsKey("RD"))) {
      properties.add(Property.of(id, value));
    }
  }
}
