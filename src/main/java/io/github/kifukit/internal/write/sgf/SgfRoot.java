package io.github.kifukit.internal.write.sgf;

import io.github.kifukit.go.BoardSize;
import io.github.kifukit.internal.dialect.KifHeaders;
import io.github.kifukit.internal.dialect.SgfDialect;
import io.github.kifukit.internal.dialect.SgfExtensions;
import io.github.kifukit.internal.dialect.SgfHeaders;
import io.github.kifukit.internal.dialect.SgfVersion;
import io.github.kifukit.internal.write.Digits;
import io.github.kifukit.property.Property;
import io.github.kifukit.record.Ending;
import io.github.kifukit.record.Field;
import io.github.kifukit.record.GameRecord;
import io.github.kifukit.record.Header;
import io.github.kifukit.record.Start;
import io.github.kifukit.shogi.Position;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Turns a record's start and headers into headers whose keys are the ids of an SGF root. */
final class SgfRoot {
  private final GameRecord record;
  private final List<Header> headers;
  private final boolean shogi;
  private final List<Header> out;
  private final Set<String> ids = new HashSet<>(32);

  /** By place, the headers that need a word in {@link SgfExtensions#HEADERS}. */
  private final Map<Integer, String> listed = new HashMap<>();

  private SgfRoot(GameRecord record) {
    this.record = record;
    headers = record.info().headers();
    shogi = record.start() instanceof Start.Shogi;
    out = new ArrayList<>(headers.size() + 4);
  }

  /** With an encoding, CA names that one, and comes before any text. */
  static List<Header> of(GameRecord record, @Nullable String encoding) {
    SgfRoot root = new SgfRoot(record);
    root.addFileHeaders(encoding);
    for (int i = 0; i < root.headers.size(); i++) {
      root.add(i, root.headers.get(i));
    }
    if (record.start() instanceof Start.Shogi game) {
      root.addShogi(game.position());
    }
    if (!root.listed.isEmpty()) {
      root.addOrder();
    }
    return root.out;
  }

  private void addFileHeaders(@Nullable String encoding) {
    List<Header> own = new ArrayList<>(8);
    for (int i = 0; i < headers.size(); i++) {
      if (headers.get(i).field() == Field.FILE) {
        own.add(headers.get(i));
      }
    }
    addOwn(own, "GM", Digits.plain(SgfHeaders.gameNumber(record.start())));
    if (!addOwn(own, "FF", null) && claimsFf4()) {
      out.add(Header.of("FF", "4"));
    }
    addOwn(encoding == null ? own : List.of(), "CA", encoding);
    addOwn(own, "AP", null);
    addOwn(own, "SZ", unusualSize());
  }

  /** An SGF file that named no version is FF[1], which allows more. */
  private boolean claimsFf4() {
    return record.info().dialect() != SgfDialect.DIALECT || SgfVersion.mayClaimFf4(record);
  }

  private @Nullable String unusualSize() {
    if (record.start() instanceof Start.Go go && !go.size().equals(BoardSize.STANDARD)) {
      return go.size().toString();
    }
    return shogi ? "9" : null;
  }

  /** Returns whether it added a header. */
  private boolean addOwn(List<Header> own, String id, @Nullable String otherwise) {
    int before = out.size();
    for (int i = 0; i < own.size(); i++) {
      if (own.get(i).key().equals(id)) {
        out.add(own.get(i));
      }
    }
    if (out.size() == before && otherwise != null) {
      out.add(Header.of(id, otherwise));
    }
    return out.size() > before;
  }

  private void add(int place, Header header) {
    if (isLeftOut(header)) {
      return;
    }
    String id = SgfHeaders.KEYS.keyFor(header);
    boolean isNative = id.equals(header.key());
    if (!meansTheSame(header.field(), id, isNative) || !claims(id, header.value())) {
      listed.put(place, SgfExtensions.listedKey(header) + ":" + header.value());
      return;
    }
    out.add(isNative ? header : Header.of(id, header.value()));
    if (!isNative && shogi && KifHeaders.KEYS.holds(header.field())) {
      listed.put(place, KifHeaders.KEYS.keyFor(header));
    }
  }

  /** 手合割 goes along, so that it returns to its place in a KIF file. */
  private boolean isLeftOut(Header header) {
    return header.field() == Field.FILE && !(shogi && header.key().equals(KifHeaders.HANDICAP));
  }

  private boolean meansTheSame(Field field, String id, boolean isNative) {
    // Shogi writes dates and time controls in ways that DT and TM do not allow.
    if (field == Field.FILE
        || (shogi && !isNative && (field == Field.START_DATE || field == Field.TIME_CONTROL))) {
      return false;
    }
    return field == Field.OTHER
        ? Property.isId(id) && SgfHeaders.KEYS.fieldOf(id) == field
        : SgfHeaders.KEYS.holds(field);
  }

  /** A repeated id keeps its place only as a further value of the last property. */
  private boolean claims(String id, String value) {
    return (!SgfHeaders.isAboutTheNode(id, value) && ids.add(id))
        || id.equals(out.get(out.size() - 1).key());
  }

  private void addShogi(Position start) {
    if (!ids.contains("DT")
        && !ids.contains("RD")
        && headers.stream().anyMatch(header -> header.field() == Field.START_DATE)) {
      record.info().dates().stream()
          .findFirst()
          .ifPresent(date -> out.add(Header.of("DT", date.toString())));
    }
    if (!ids.contains("RE")) {
      record
          .ending()
          .flatMap(Ending::asResult)
          .ifPresent(result -> out.add(Header.of("RE", result)));
    }
    if (!start.equals(Position.initial())) {
      out.add(Header.of(SgfExtensions.START, start.toSfen()));
    }
  }

  private void addOrder() {
    for (int i = 0; i < headers.size(); i++) {
      if (!isLeftOut(headers.get(i))) {
        String item = listed.getOrDefault(i, SgfHeaders.KEYS.keyFor(headers.get(i)));
        out.add(Header.of(SgfExtensions.HEADERS, item));
      }
    }
  }
}
