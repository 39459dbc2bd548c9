package io.github.kifukit.write.sgf;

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
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Turns a record's start and headers into the properties of an SGF root. */
final class SgfRoot {
  private final GameRecord record;
  private final List<Header> headers;
  private final boolean shogi;
  private final SgfValues out;

  /** The ids that have been written, as bits by hash, so that few need a search. */
  private long idHashes;

  private @Nullable Set<String> ids;

  /** By place, the headers that need a word in {@link SgfExtensions#HEADERS}. */
  private @Nullable Map<Integer, String> listed;

  private SgfRoot(GameRecord record, SgfValues out) {
    this.record = record;
    this.out = out;
    headers = record.info().headers();
    shogi = record.start() instanceof Start.Shogi;
  }

  /** With an encoding, CA names that one, and comes before any text. */
  static void addHeaders(GameRecord record, @Nullable String encoding, SgfValues out) {
    SgfRoot root = new SgfRoot(record, out);
    root.addFileHeaders(encoding);
    for (int i = 0; i < root.headers.size(); i++) {
      root.add(i, root.headers.get(i));
    }
    if (record.start() instanceof Start.Shogi game) {
      root.addShogi(game.position());
    }
    if (root.listed != null) {
      root.addOrder(root.listed);
    }
  }

  private void addFileHeaders(@Nullable String encoding) {
    List<Header> own = new ArrayList<>(8);
    for (int i = 0; i < headers.size(); i++) {
      if (headers.get(i).field() == Field.FILE) {
        own.add(headers.get(i));
      }
    }
    Start start = record.start();
    addOwn(
        own,
        "GM",
        start instanceof Start.Other other ? String.valueOf(other.game()) : shogi ? "8" : "1");
    addOwn(own, "FF", "4");
    addOwn(encoding == null ? own : List.of(), "CA", encoding);
    addOwn(own, "AP", null);
    addOwn(
        own,
        "SZ",
        shogi
            ? "9"
            : start instanceof Start.Go go && !go.size().equals(BoardSize.STANDARD)
                ? go.size().toString()
                : null);
  }

  private void addOwn(List<Header> own, String id, @Nullable String otherwise) {
    int before = out.size();
    for (int i = 0; i < own.size(); i++) {
      if (own.get(i).key().hashCode() == id.hashCode() && own.get(i).key().equals(id)) {
        out.add(id, own.get(i).value());
      }
    }
    if (out.size() == before && otherwise != null) {
      out.add(id, otherwise);
    }
  }

  private void add(int place, Header header) {
    if (isLeftOut(header)) {
      return;
    }
    String id = SgfHeaders.KEYS.keyFor(header);
    boolean isNative = id.equals(header.key());
    if (!fitsProperty(header, id, isNative)) {
      list(place, SgfExtensions.listedKey(header) + ":" + header.value());
      return;
    }
    write(id, header.value());
    if (!isNative && shogi && KifHeaders.KEYS.holds(header.field())) {
      list(place, KifHeaders.KEYS.keyFor(header));
    }
  }

  /** 手合割 goes along, so that it returns to its place in a KIF file. */
  private boolean isLeftOut(Header header) {
    return header.field() == Field.FILE && !(shogi && header.key().equals(KifHeaders.HANDICAP));
  }

  private boolean fitsProperty(Header header, String id, boolean isNative) {
    Field field = header.field();
    // Shogi writes dates and time controls in ways that DT and TM do not allow.
    if (field == Field.FILE
        || (shogi && !isNative && (field == Field.START_DATE || field == Field.TIME_CONTROL))) {
      return false;
    }
    boolean meansTheSame =
        field == Field.OTHER
            ? Property.isId(id) && SgfHeaders.KEYS.fieldOf(id) == field
            : SgfHeaders.KEYS.holds(field);
    return meansTheSame
        && (has(id) ? id.equals(out.lastId()) : !SgfHeaders.isAboutTheNode(id, header.value()));
  }

  private void write(String id, String value) {
    out.add(id, value);
    idHashes |= 1L << id.hashCode();
    if (ids != null) {
      ids.add(id);
    }
  }

  private boolean has(String id) {
    if ((idHashes & 1L << id.hashCode()) == 0) {
      return false;
    }
    if (ids == null && out.size() > 64) {
      ids = IntStream.range(0, out.size()).mapToObj(out::id).collect(Collectors.toSet());
    }
    for (int i = 0; ids == null && i < out.size(); i++) {
      if (out.id(i).equals(id)) {
        return true;
      }
    }
    return ids != null && ids.contains(id);
  }

  private void list(int place, String item) {
    if (listed == null) {
      listed = new HashMap<>();
    }
    listed.put(place, item);
  }

  private void addShogi(Position start) {
    if (!has("DT")
        && !has("RD")
        && headers.stream().anyMatch(header -> header.field() == Field.START_DATE)) {
      record.info().dates().stream().findFirst().ifPresent(date -> out.add("DT", date.toString()));
    }
    if (!has("RE")) {
      record.ending().flatMap(SgfExtensions::result).ifPresent(result -> out.add("RE", result));
    }
    if (!start.equals(Position.initial())) {
      out.add(SgfExtensions.START, start.toSfen());
    }
  }

  private void addOrder(Map<Integer, String> items) {
    for (int i = 0; i < headers.size(); i++) {
      if (!isLeftOut(headers.get(i))) {
        out.add(
            SgfExtensions.HEADERS, items.getOrDefault(i, SgfHeaders.KEYS.keyFor(headers.get(i))));
      }
    }
  }
}
