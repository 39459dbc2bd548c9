package io.github.kifukit.record;

import static java.util.stream.Collectors.joining;

import io.github.kifukit.game.Color;
import io.github.kifukit.go.GoRules;
import io.github.kifukit.property.Setup;
import io.github.kifukit.property.Values;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * The headers of a game in file order, and their typed values. Text that has no plain meaning stays
 * text and has no typed value. Of a repeated header the first counts.
 */
public final class GameInfo {
  private final Start start;
  private final Dialect dialect;
  private final List<Header> headers;
  private final Node root;

  /** Made on first need. A race only makes an equal, immutable twin. */
  private @Nullable HeaderIndex index;

  GameInfo(Start start, Dialect dialect, List<Header> headers, Node root) {
    this.start = start;
    this.dialect = dialect;
    this.headers = List.copyOf(headers);
    this.root = root;
  }

  /** Returns which game this is, and where it starts. */
  public Start start() {
    return start;
  }

  /** Returns the information of the same game with other headers and another tree. */
  GameInfo with(List<Header> otherHeaders, Node otherRoot) {
    return new GameInfo(start, dialect, otherHeaders, otherRoot);
  }

  /** Returns what gives the text of the headers, and of any analysis, its meaning. */
  public Dialect dialect() {
    return dialect;
  }

  /** Returns every header, typed or not, in file order. */
  public List<Header> headers() {
    return headers;
  }

  /** Returns the game information among the properties of the main line, where SGF allows it. */
  List<Header> fromMainLine() {
    List<Header> all = new ArrayList<>();
    for (Node node = root; node.hasChildren(); ) {
      node = node.child(0);
      if (node.isAnnotated()) {
        node.properties().forEach(property -> dialect.headerIn(property).ifPresent(all::add));
      }
    }
    // A shogi game has its ending as a node, which a stray result must not rival.
    all.removeIf(header -> start instanceof Start.Shogi && header.field() == Field.RESULT);
    return all;
  }

  /** Returns the text of a field as one line; empty also where the header is blank. */
  public Optional<String> get(Field field) {
    return Optional.ofNullable(index().first(field))
        .map(value -> field == Field.NOTE ? value : Values.simpleText(value));
  }

  /** Returns the text under a key, or else that of the field which the key means in any format. */
  public Optional<String> get(String key) {
    Field field = Field.named(key);
    return underKey(key).or(() -> field.isTyped() ? get(field) : Optional.empty());
  }

  /** Returns the text of a header only if the record spells its key so, such as {@code KM}. */
  public Optional<String> underKey(String key) {
    return Optional.ofNullable(index().first(key));
  }

  private HeaderIndex index() {
    HeaderIndex found = index;
    if (found == null) {
      found = new HeaderIndex(withMainLine());
      index = found;
    }
    return found;
  }

  private List<Header> withMainLine() {
    List<Header> all = new ArrayList<>(headers);
    all.addAll(fromMainLine());
    return all;
  }

  /** Returns black's name as it was written, with any rank or rating in it. */
  public Optional<String> black() {
    return get(Field.BLACK);
  }

  /** Returns white's name as it was written, with any rank or rating in it. */
  public Optional<String> white() {
    return get(Field.WHITE);
  }

  /** Returns a side's name, rank and rating, apart; empty if the record has none of them. */
  public Optional<Player> player(Color color) {
    return color == Color.BLACK
        ? Players.parse(black(), get(Field.BLACK_RANK), get(Field.BLACK_RATING))
        : Players.parse(white(), get(Field.WHITE_RANK), get(Field.WHITE_RATING));
  }

  /** Returns the name of the tournament or match. */
  public Optional<String> event() {
    return get(Field.EVENT);
  }

  /** Returns where the game was played. */
  public Optional<String> site() {
    return get(Field.SITE);
  }

  /** Returns the name of the opening. */
  public Optional<String> opening() {
    return get(Field.OPENING);
  }

  /**
   * Returns when the game began, as precisely as the record says. Of several such headers, the
   * first that names a date counts: some files have only the time of day in one of them.
   */
  public Optional<GameDate> date() {
    return firstDate(headers).or(() -> firstDate(fromMainLine()));
  }

  private static Optional<GameDate> firstDate(List<Header> candidates) {
    for (Header header : candidates) {
      Optional<GameDate> date =
          header.field() == Field.START_DATE ? Dates.first(header.value()) : Optional.empty();
      if (date.isPresent()) {
        return date;
      }
    }
    return Optional.empty();
  }

  /** Returns the days of play: the start date, or all that a list like 2001-03-30,31 names. */
  public List<LocalDate> dates() {
    return withMainLine().stream()
        .filter(header -> firstDate(List.of(header)).isPresent())
        .findFirst()
        .map(header -> Dates.days(header.value()))
        .orElse(List.of());
  }

  /** Returns when the game ended, if a header of its own says. */
  public Optional<GameDate> endDate() {
    return get(Field.END_DATE).flatMap(Dates::first);
  }

  /** Returns the time control that both sides share. */
  public Optional<TimeControl> timeControl() {
    return dialect.timeControl(this);
  }

  /** Returns a side's own time control, or else the shared one. */
  public Optional<TimeControl> timeControl(Color color) {
    Optional<String> own =
        get(color == Color.BLACK ? Field.BLACK_TIME_CONTROL : Field.WHITE_TIME_CONTROL);
    return own.isPresent() ? own.flatMap(TimeControl::parse) : timeControl();
  }

  /** Returns the number of moves after which the game is drawn. */
  public Optional<Integer> moveLimit() {
    return get(Field.MOVE_LIMIT).flatMap(text -> Values.number(text.replace("手", "")));
  }

  /** Returns the komi in points; negative where white gives it. */
  public Optional<Double> komi() {
    return dialect.komi(this);
  }

  /** Returns the number of handicap stones. It places none: the set-up does. */
  public Optional<Integer> handicapStones() {
    return get(Field.HANDICAP).flatMap(Values::number);
  }

  /**
   * Returns the handicap of a Go game, which is 0 in an even one. Some files only set the stones
   * up. One stone is black's first move, and so no handicap.
   */
  public int goHandicap() {
    Setup setup = root.setup();
    int placed = setup.white().isEmpty() ? setup.black().size() : 0;
    int stones = handicapStones().filter(said -> said > 0).orElse(placed);
    return stones < 2 ? 0 : stones;
  }

  /** Returns who plays first, if a header says so. */
  public Optional<Color> firstPlayer() {
    return get(Field.FIRST_PLAYER).flatMap(Values::color);
  }

  /** Returns how many stones of a color count as captured from the start. */
  public int extraPrisoners(Color color) {
    return get(color == Color.BLACK ? Field.BLACK_PRISONERS : Field.WHITE_PRISONERS)
        .flatMap(Values::number)
        .orElse(0);
  }

  /** Returns the rules of a Go game, if they are ones that we know. */
  public Optional<GoRules> rules() {
    return dialect.rules(this);
  }

  /** Returns how the result header says that the game ended. */
  public Optional<Ending> result() {
    return dialect.result(this);
  }

  /** Returns by how many points the result header says that the game was won. */
  public Optional<Double> margin() {
    return result().flatMap(Ending::margin);
  }

  private List<Header> aboutTheGame() {
    return headers.stream()
        .filter(header -> header.field() != Field.FILE)
        .map(
            header ->
                header.field() == Field.OTHER ? header : Header.of(header.field(), header.value()))
        .toList();
  }

  /** Compares meanings and values in order: 先手 equals 下手, and {@link Field#FILE} is left out. */
  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof GameInfo that && aboutTheGame().equals(that.aboutTheGame());
  }

  @Override
  public int hashCode() {
    return aboutTheGame().hashCode();
  }

  @Override
  public String toString() {
    return headers.stream()
        .map(header -> header.key() + "=" + header.value())
        .collect(joining(", ", "{", "}"));
  }
}
