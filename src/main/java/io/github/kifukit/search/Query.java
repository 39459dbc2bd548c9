package io.github.kifukit.search;

import io.github.kifukit.batch.Selector;
import io.github.kifukit.game.Color;
import io.github.kifukit.go.BoardSize;
import io.github.kifukit.opening.GameOpening;
import io.github.kifukit.opening.Openings;
import io.github.kifukit.record.Ending;
import io.github.kifukit.record.Field;
import io.github.kifukit.record.GameDate;
import io.github.kifukit.record.GameRecord;
import io.github.kifukit.record.Header;
import io.github.kifukit.record.Player;
import io.github.kifukit.record.Rank;
import io.github.kifukit.record.Start;
import io.github.kifukit.shogi.Handicap;
import java.util.EnumSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiPredicate;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Conditions that a game must all meet. Immutable: each method returns a query with one more.
 *
 * <pre>{@code
 * Query query = Query.ALL.white("ke jie").winner(Color.WHITE).unique();
 * try (Stream<BatchResult> games = Batch.of(inputs).selecting(query.selector()).stream()) { … }
 * }</pre>
 *
 * <p>Text is found anywhere in a name or header, in any case or width. A game that lacks what a
 * condition asks about does not meet it.
 */
public final class Query {
  /** The query that every game meets. */
  public static final Query ALL =
      new Query(game -> true, List.of(), false, null, Integer.MAX_VALUE, false);

  private final Predicate<GameRecord> condition;
  private final List<BoardPattern> patterns;
  private final boolean unique;

  /** The player whose games are asked about. */
  private final @Nullable PlayerName subject;

  private final int lastPly;
  private final boolean inVariations;

  private Query(
      Predicate<GameRecord> condition,
      List<BoardPattern> patterns,
      boolean unique,
      @Nullable PlayerName subject,
      int lastPly,
      boolean inVariations) {
    this.condition = condition;
    this.patterns = patterns;
    this.unique = unique;
    this.subject = subject;
    this.lastPly = lastPly;
    this.inVariations = inVariations;
  }

  /** Adds a condition of your own. It is tested on any thread. */
  public Query where(Predicate<GameRecord> another) {
    return new Query(condition.and(another), patterns, unique, subject, lastPly, inVariations);
  }

  /**
   * Either player has the {@linkplain PlayerName#of name}. A one-sided pattern must be the own of
   * the first player that is named so: shogi pieces without a mark, or Go stones of one colour.
   */
  public Query player(String text) {
    PlayerName name = PlayerName.of(text);
    return new Query(
            condition, patterns, unique, subject == null ? name : subject, lastPly, inVariations)
        .where(game -> name.plays(Color.BLACK, game) || name.plays(Color.WHITE, game));
  }

  /** That side's player has the {@linkplain PlayerName#of name}. */
  public Query player(Color side, String text) {
    PlayerName name = PlayerName.of(text);
    return where(game -> name.plays(side, game));
  }

  /** Black has the {@linkplain PlayerName#of name}. */
  public Query black(String text) {
    return player(Color.BLACK, text);
  }

  /** White has the {@linkplain PlayerName#of name}. */
  public Query white(String text) {
    return player(Color.WHITE, text);
  }

  boolean hasPlayer() {
    return subject != null;
  }

  /** Returns the sides that the first {@link #player(String)} had; without one, both. */
  public Set<Color> sides(GameRecord game) {
    Set<Color> sides = EnumSet.allOf(Color.class);
    sides.removeIf(side -> subject != null && !subject.plays(side, game));
    return sides;
  }

  /**
   * A side has that opening or strategy, as {@link Openings#playing} understands the name. After
   * {@link #player(String)}, it must be that player's own.
   */
  public Query opening(Openings openings, String name) {
    return own(openings, openings.playing(name));
  }

  /** Like {@link #opening}, for a castle. */
  public Query castle(Openings openings, String name) {
    return own(openings, openings.building(name));
  }

  private Query own(Openings openings, BiPredicate<GameOpening, Color> wanted) {
    return where(
        game -> {
          GameOpening named = openings.of(game);
          return sides(game).stream().anyMatch(side -> wanted.test(named, side));
        });
  }

  /** That side won. */
  public Query winner(Color side) {
    return having(GameRecord::winner, side::equals);
  }

  /** The game ended in one of those ways. */
  public Query ending(Ending.Kind... kinds) {
    List<Ending.Kind> wanted = List.of(kinds);
    return having(GameRecord::ending, ending -> wanted.contains(ending.kind()));
  }

  /** The game was played then or later, whichever day its own date stands for. */
  public Query since(GameDate first) {
    return having(game -> game.info().date(), date -> !date.firstDay().isBefore(first.firstDay()));
  }

  /** The game was played then or earlier, whichever day its own date stands for. */
  public Query until(GameDate last) {
    return having(game -> game.info().date(), date -> !date.lastDay().isAfter(last.lastDay()));
  }

  /** The main line has at least that many moves. */
  public Query minMoves(int moves) {
    return where(game -> game.moves().size() >= moves);
  }

  /** The main line has at most that many moves. */
  public Query maxMoves(int moves) {
    return where(game -> game.moves().size() <= moves);
  }

  /** Both players have at least that rating. */
  public Query minRating(int least) {
    return minRating(Color.BLACK, least).minRating(Color.WHITE, least);
  }

  private Query minRating(Color side, int least) {
    return having(game -> game.info().player(side).flatMap(Player::rating), own -> own >= least);
  }

  /** Both players have at least that rank. */
  public Query minRank(Rank least) {
    return minRank(Color.BLACK, least).minRank(Color.WHITE, least);
  }

  private Query minRank(Color side, Rank least) {
    return having(
        game -> game.info().player(side).flatMap(Player::standardRank),
        own -> own.compareTo(least) >= 0);
  }

  /** It is a game of Go on that board. */
  public Query size(BoardSize size) {
    return where(game -> game.start().equals(new Start.Go(size)));
  }

  /** It is a game of Go with that many handicap stones, or with 0 an even game of Go or shogi. */
  public Query handicap(int stones) {
    return where(
        game ->
            game.start() instanceof Start.Go
                ? game.info().goHandicap() == stones
                : stones == 0 && startsWith(game, Handicap.EVEN));
  }

  /** It is a game of shogi with that handicap. */
  public Query handicap(Handicap handicap) {
    return where(game -> startsWith(game, handicap));
  }

  private static boolean startsWith(GameRecord game, Handicap handicap) {
    return game.start() instanceof Start.Shogi shogi
        && shogi.position().isSameAs(handicap.position());
  }

  /**
   * A header contains the text. It is named by its meaning, such as {@code event}, or by its key in
   * any format, such as {@code EV} or 棋戦.
   */
  public Query header(String name, String text) {
    Predicate<Header> named = Header.named(name);
    Field field = Field.named(name);
    Predicate<String> wanted = containing(text);
    // SGF may keep its game information further down the main line, where only `get` looks.
    return where(
        game ->
            game.info().headers().stream().filter(named).map(Header::value).anyMatch(wanted)
                || (field.isTyped() && game.info().get(field).filter(wanted).isPresent()));
  }

  /** The main line shows the pattern at some point. Several patterns need not stand together. */
  public Query showing(BoardPattern pattern) {
    return new Query(
        condition,
        Stream.concat(patterns.stream(), Stream.of(pattern)).toList(),
        unique,
        subject,
        lastPly,
        inVariations);
  }

  /**
   * Every pattern must stand within the first so many moves.
   *
   * @throws IllegalArgumentException if the number is negative
   */
  public Query within(int moves) {
    if (moves < 0) {
      throw new IllegalArgumentException("a number of moves cannot be negative");
    }
    return new Query(condition, patterns, unique, subject, Math.min(lastPly, moves), inVariations);
  }

  /** The patterns may stand in any line of the tree, if all stand in the same. */
  public Query inVariations() {
    return new Query(condition, patterns, unique, subject, lastPly, true);
  }

  /**
   * The game is no mere copy of an earlier one that meets the other conditions. A copy has the same
   * start and main line, in any format and, in Go, any symmetry, and adds no comment, variation or
   * other annotation. Headers count only between games without moves. A run keeps about 70 bytes
   * for each game that it has taken, and 8 for each annotation, up to 64 of a kind.
   */
  public Query unique() {
    return new Query(condition, patterns, true, subject, lastPly, inVariations);
  }

  private <T> Query having(Function<GameRecord, Optional<T>> part, Predicate<T> wanted) {
    return where(game -> part.apply(game).filter(wanted).isPresent());
  }

  private static Predicate<String> containing(String text) {
    String wanted = PlayerName.folded(text);
    return value -> PlayerName.folded(value).contains(wanted);
  }

  /** Returns the patterns that a game must show. */
  public List<BoardPattern> patterns() {
    return patterns;
  }

  /** Whether a game meets all conditions but {@link #unique}, which needs the games before it. */
  public boolean test(GameRecord game) {
    return test(new MainLine(game));
  }

  boolean test(MainLine game) {
    return condition.test(game.record) && (patterns.isEmpty() || match(game).isPresent());
  }

  /**
   * Returns where a game shows the pattern, or of several the one that comes last. It is empty if
   * the game lacks one, or the query has none.
   */
  public Optional<Match> match(GameRecord game) {
    return match(new MainLine(game));
  }

  Optional<Match> match(MainLine game) {
    MainLine own = owned(game);
    if (inVariations) {
      return TreeMatch.findAll(own, patterns, lastPly, true).stream()
          .findFirst()
          .map(TreeMatch::match);
    }
    Match last = null;
    for (BoardPattern pattern : patterns) {
      Match match = pattern.findIn(own).orElse(null);
      if (match == null || match.ply() > lastPly) {
        return Optional.empty();
      }
      last = last == null || match.ply() > last.ply() ? match : last;
    }
    return Optional.ofNullable(last);
  }

  private MainLine owned(MainLine game) {
    return subject == null ? game : game.ownedBy(sides(game.record));
  }

  /**
   * Returns the first {@linkplain #match match} of each line, in the order of a walk. Unless the
   * query looks {@link #inVariations}, there is at most that of the main line.
   */
  public List<TreeMatch> matches(GameRecord game) {
    return TreeMatch.findAll(owned(new MainLine(game)), patterns, lastPly, inVariations);
  }

  /**
   * Returns what the main line played inside the first Go diagram, as a record for each place where
   * that stood. Each starts with the diagram and is turned and coloured like it, its result too. A
   * pass stands for a move elsewhere. {@link io.github.kifukit.book.JosekiTree} folds them.
   *
   * @param depth how many moves inside the diagram are taken at most
   * @throws IllegalStateException if no pattern {@linkplain BoardPattern#isDiagram is a diagram}
   */
  public List<GameRecord> sequels(GameRecord game, int depth) {
    for (BoardPattern pattern : patterns) {
      if (pattern instanceof GoPattern go && go.isDiagram()) {
        return go.sequels(owned(new MainLine(game)), lastPly, depth);
      }
    }
    throw new IllegalStateException("the query has no Go diagram");
  }

  /**
   * Returns a selector for one run of a batch: for {@link #unique} it remembers what it has seen.
   */
  public Selector selector() {
    Selector selector = game -> Selector.Verdict.of(test(game.record()));
    return unique ? selector.and(firstOfEach()) : selector;
  }

  /** Returns the stage of a {@link #selector} that follows {@link #test}. */
  Selector firstOfEach() {
    return unique ? new Originals() : Selector.ALL;
  }
}
