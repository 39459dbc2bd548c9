package io.github.kifukit.internal.cli;

import io.github.kifukit.Format;
import io.github.kifukit.Kifu;
import io.github.kifukit.diagnostic.ReadException;
import io.github.kifukit.game.Color;
import io.github.kifukit.go.BoardSize;
import io.github.kifukit.internal.text.Terminal;
import io.github.kifukit.opening.Openings;
import io.github.kifukit.record.Ending;
import io.github.kifukit.record.GameDate;
import io.github.kifukit.record.GameRecord;
import io.github.kifukit.record.Rank;
import io.github.kifukit.search.BoardPattern;
import io.github.kifukit.search.Query;
import io.github.kifukit.shogi.Handicap;
import java.io.File;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BiFunction;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The options that choose among the games of a collection. All that are given must hold. */
final class SelectorOptions {
  @Option(
      names = "--player",
      paramLabel = "TEXT",
      description = "Select by a part of either name, or its words in any order; =NAME is exact.")
  List<String> players = new ArrayList<>();

  @Option(names = "--black", paramLabel = "TEXT", description = "Likewise for black's name.")
  @Nullable String black;

  @Option(names = "--white", paramLabel = "TEXT", description = "Likewise for white's name.")
  @Nullable String white;

  @Option(names = "--winner", paramLabel = "SIDE", description = "Select wins of black or white.")
  @Nullable Color winner;

  @Option(
      names = "--ending",
      paramLabel = "KIND",
      split = ",",
      description = "Select by any of these endings, such as resign,timeout,score.")
  List<Ending.Kind> endings = new ArrayList<>();

  @Option(
      names = "--since",
      paramLabel = "DATE",
      description = "Select games of this year, month or day, or later.")
  @Nullable String since;

  @Option(names = "--until", paramLabel = "DATE", description = "Likewise, or earlier.")
  @Nullable String until;

  @Option(names = "--min-moves", paramLabel = "N", description = "Select games at least this long.")
  @Nullable Integer minMoves;

  @Option(names = "--max-moves", paramLabel = "N", description = "Select games at most this long.")
  @Nullable Integer maxMoves;

  @Option(
      names = "--min-rating",
      paramLabel = "N",
      description = "Select games in which both players have at least this rating.")
  @Nullable Integer minRating;

  @Option(
      names = "--min-rank",
      paramLabel = "RANK",
      description = "Likewise for a rank, such as 5k, 3d or 1p.")
  @Nullable String minRank;

  @Option(
      names = "--size",
      paramLabel = "LINES",
      description = "Select games of Go on this board, such as 19 or 9:13.")
  @Nullable String size;

  @Option(
      names = "--handicap",
      paramLabel = "H",
      description = "Select by stones in Go, or by a name such as bishop in shogi; 0 is even.")
  @Nullable String handicap;

  @Option(
      names = "--header",
      paramLabel = "HEADER=TEXT",
      description = "Select games in which a header contains this, such as event=Meijin.")
  List<String> headers = new ArrayList<>();

  @Option(
      names = "--opening",
      paramLabel = "NAME",
      description = "Select games with this opening or strategy; with --player, that player's own.")
  List<String> openings = new ArrayList<>();

  @Option(names = "--castle", paramLabel = "NAME", description = "Likewise for a castle.")
  List<String> castles = new ArrayList<>();

  @Option(
      names = "--definitions",
      paramLabel = "FILE",
      description = "Add your own definitions of openings and castles.")
  List<String> definitionFiles = new ArrayList<>();

  private @Nullable Openings definitions;

  @Option(
      names = "--position",
      paramLabel = "SFEN|FILE",
      description = "Select games that reach this position, or the one that the file ends in.")
  List<String> positions = new ArrayList<>();

  @Option(
      names = "--pattern",
      paramLabel = "TEXT|FILE",
      description = "Select games that show this Go diagram or SGF, or these shogi pieces.")
  List<String> patterns = new ArrayList<>();

  @Option(
      names = "--within",
      paramLabel = "N",
      description = "Look for positions and patterns only in the first N moves.")
  @Nullable Integer within;

  @Option(
      names = "--variations",
      description = "Look for positions and patterns in all variations.")
  boolean variations;

  @Option(names = "--unique", description = "Leave out games that add nothing to an earlier one.")
  boolean unique;

  /** The patterns, which are dear to test, come after all that the headers can answer. */
  Query query(Console console) {
    Query query = Query.ALL;
    query = withEach(query, players, Query::player);
    query = with(query, black, Query::black);
    query = with(query, white, Query::white);
    query = with(query, winner, Query::winner);
    query = endings.isEmpty() ? query : query.ending(endings.toArray(Ending.Kind[]::new));
    query = with(query, since, (all, text) -> all.since(date(text)));
    query = with(query, until, (all, text) -> all.until(date(text)));
    query = with(query, minMoves, Query::minMoves);
    query = with(query, maxMoves, Query::maxMoves);
    query = with(query, minRating, Query::minRating);
    query = with(query, minRank, (all, text) -> all.minRank(rank(text)));
    query = with(query, size, (all, text) -> all.size(boardSize(text)));
    query = with(query, handicap, SelectorOptions::handicap);
    query = withEach(query, headers, SelectorOptions::header);
    if (!definitionFiles.isEmpty()) {
      definitions(console);
    }
    query =
        withEach(
            query,
            openings,
            (all, name) -> Action.fromUser(() -> all.opening(definitions(console), name)));
    query =
        withEach(
            query,
            castles,
            (all, name) -> Action.fromUser(() -> all.castle(definitions(console), name)));
    for (String position : positions) {
      query = query.showing(read("--position", position, SelectorOptions::position, console));
    }
    for (String pattern : patterns) {
      query = query.showing(read("--pattern", pattern, SelectorOptions::pattern, console));
    }
    if (within != null && query.patterns().isEmpty()) {
      throw new Action.WrongUsage("--within needs a --position or --pattern");
    }
    query = with(query, within, (all, moves) -> Action.fromUser(() -> all.within(moves)));
    if (variations && query.patterns().isEmpty()) {
      throw new Action.WrongUsage("--variations needs a --position or --pattern");
    }
    query = variations ? query.inVariations() : query;
    return unique ? query.unique() : query;
  }

  /** Returns the built-in definitions with the user's, which are read once. */
  Openings definitions(Console console) {
    if (definitions == null) {
      Openings all = Openings.standard();
      for (String file : definitionFiles) {
        Openings known = all;
        all = read("--definitions", file, name -> known.with(Path.of(name)), console);
      }
      definitions = all;
    }
    return definitions;
  }

  /** Returns a counter for each name that is asked for. */
  List<MatchedNames> names() {
    List<MatchedNames> names = new ArrayList<>();
    players.forEach(text -> names.add(new MatchedNames("--player", text, Color.values())));
    Stream.ofNullable(black)
        .forEach(text -> names.add(new MatchedNames("--black", text, Color.BLACK)));
    Stream.ofNullable(white)
        .forEach(text -> names.add(new MatchedNames("--white", text, Color.WHITE)));
    return names;
  }

  private static <T> Query with(Query query, @Nullable T value, BiFunction<Query, T, Query> add) {
    return value == null ? query : add.apply(query, value);
  }

  private static Query withEach(
      Query query, List<String> values, BiFunction<Query, String, Query> add) {
    for (String value : values) {
      query = add.apply(query, value);
    }
    return query;
  }

  private static GameDate date(String text) {
    // A record's "2020-13" is worth its year. Here that would select other games than were meant.
    int numbers = text.split("\\d+", -1).length - 1;
    return GameDate.parse(text)
        .filter(date -> date.toString().split("-", -1).length >= Math.min(numbers, 3))
        .orElseThrow(() -> wrong(text, "no date like 2017, 2017-05 or 2017-05-27"));
  }

  private static Rank rank(String text) {
    return Rank.parse(text).orElseThrow(() -> wrong(text, "no rank like 5k, 3d, 1p or 三段"));
  }

  private static BoardSize boardSize(String text) {
    if (!text.matches("\\d\\d?([:x]\\d\\d?)?")) {
      throw wrong(text, "no board size like 19 or 9:13");
    }
    int[] lines = Stream.of(text.split("[:x]", -1)).mapToInt(Integer::parseInt).toArray();
    return Action.fromUser(() -> new BoardSize(lines[0], lines[lines.length - 1]));
  }

  private static Query handicap(Query query, String text) {
    if (text.matches("\\d{1,4}")) {
      return query.handicap(Integer.parseInt(text));
    }
    Handicap named =
        Stream.of(Handicap.values())
            .filter(known -> known.name().replace('_', '-').equalsIgnoreCase(text))
            .findFirst()
            .or(() -> Handicap.named(text))
            .orElseThrow(() -> wrong(text, "no handicap like 0, 4, two-pieces or 角落ち"));
    return named == Handicap.EVEN ? query.handicap(0) : query.handicap(named);
  }

  private static Query header(Query query, String text) {
    String[] parts = text.split("=", 2);
    return query.header(parts[0], parts.length > 1 ? parts[1] : "");
  }

  private interface PatternSource<T> {
    T read(String textOrFile) throws IOException;
  }

  private static BoardPattern position(String text) throws IOException {
    GameRecord game = isFile(text) ? Kifu.read(Path.of(text)) : Kifu.read(text, Format.USI);
    return Action.fromUser(() -> BoardPattern.atEndOf(game));
  }

  private static BoardPattern pattern(String text) throws IOException {
    try {
      return isFile(text) ? BoardPattern.read(Path.of(text)) : BoardPattern.parse(text);
    } catch (IllegalArgumentException unfit) {
      throw new Action.WrongUsage("--pattern: " + unfit.getMessage());
    }
  }

  /** A pipe counts. A diagram such as {@code ../..} happens to name a folder, which does not. */
  private static boolean isFile(String text) {
    File file = new File(text);
    return file.exists() && !file.isDirectory();
  }

  private static <T> T read(String option, String text, PatternSource<T> source, Console console) {
    try {
      return source.read(text);
    } catch (ReadException mistake) {
      console.note(Failures.render(mistake.error()));
      throw new Action.WrongUsage(
          option
              + (isFile(text) ? " names a file that" : " names no file, and")
              + " cannot be read");
    } catch (IOException failure) {
      throw new Action.WrongUsage(option + ": " + Failures.describe(failure));
    }
  }

  private static Action.WrongUsage wrong(String text, String what) {
    return new Action.WrongUsage(Terminal.quote(text) + " is " + what);
  }
}
