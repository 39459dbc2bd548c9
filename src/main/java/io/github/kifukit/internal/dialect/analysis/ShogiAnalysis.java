package io.github.kifukit.internal.dialect.analysis;

import io.github.kifukit.game.Analysis;
import io.github.kifukit.game.Spelling;
import io.github.kifukit.shogi.ShogiMove;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * The analysis of one node of a shogi game, gathered from its comment and its evaluation.
 *
 * <p>A line that a program has flagged as its own starts with a star here, as it does in KIF after
 * the star that all comments have.
 */
public final class ShogiAnalysis {
  /** A search, to which the lines that follow may add fields. */
  private static final class Search {
    Analysis figures;

    /** Whether the move was chosen by it. */
    final boolean isMovers;

    /** Whether it starts with the fields of later analysis, or is a runner-up of such a search. */
    final boolean isLater;

    Search(Analysis figures, boolean isMovers, boolean isLater) {
      this.figures = figures;
      this.isMovers = isMovers;
      this.isLater = isLater;
    }
  }

  /** Takes the fields that say nothing and have no search before them. It never changes. */
  private static final Search NONE = new Search(Analysis.EMPTY, false, false);

  private final ShogiPlace place;
  private final Map<Integer, String> engines;
  private final ShogiLine[] lines;

  /** For each line, the search that it went into. */
  private final @Nullable Search[] searchOf;

  private final List<Search> searches = new ArrayList<>(1);
  private Search last = NONE;

  /** The search that the evaluation belongs to. */
  private Search evaluated = NONE;

  /** Whether the last search is one of later analysis, to which only such fields are added. */
  private boolean lastIsLater;

  private final List<ExpectedLine> expected = new ArrayList<>(1);
  private boolean hasMoreDetails;

  private ShogiAnalysis(ShogiLine[] lines, ShogiPlace place, Map<Integer, String> engines) {
    this.lines = lines;
    this.place = place;
    this.engines = engines;
    searchOf = new Search[lines.length];
  }

  /** Whether a line may be analysis. Most comments have none, and need no parser. */
  public static boolean mayBeAnalysis(String line) {
    return line.startsWith("*") || line.startsWith("#") || line.startsWith("<analyze>");
  }

  /** Returns the engines that the comment of the root names, by their numbers. */
  public static Map<Integer, String> enginesIn(List<String> lines) {
    Map<Integer, String> engines = new HashMap<>();
    for (String line : lines) {
      if (mayBeAnalysis(line) && ShogiLine.parse(line).head() instanceof Head.Engine engine) {
        engines.putIfAbsent(engine.number(), engine.name());
      }
    }
    return engines;
  }

  /**
   * Reads a node's analysis.
   *
   * @param evaluation the node's, in the view of the side that moved
   */
  public static ShogiAnalysis read(
      List<String> texts,
      @Nullable Integer evaluation,
      ShogiPlace place,
      Spelling spelling,
      Map<Integer, String> engines) {
    ShogiLine[] lines = new ShogiLine[texts.size()];
    for (int i = 0; i < lines.length; i++) {
      lines[i] = ShogiLine.parse(texts.get(i));
    }
    if (spelling == Spelling.KI2 && evaluation == null) {
      turnToBlacksView(lines, place);
    }
    ShogiAnalysis found = new ShogiAnalysis(lines, place, engines);
    Analysis score =
        evaluation == null ? null : Analysis.EMPTY.withScore(place.inOtherView(evaluation));
    int csaLine = score == null ? -1 : csaLineOf(lines, score);
    int scoreAt = csaLine < 0 ? placeOfEvaluation(lines) : -1;
    for (int i = 0; i <= lines.length; i++) {
      if (i == scoreAt && score != null) {
        found.addField(false, score);
        found.evaluated = found.last;
      }
      if (i < lines.length) {
        found.add(i);
        found.evaluated = i == csaLine ? found.last : found.evaluated;
      }
    }
    return found;
  }

  /**
   * KI2's specification has its evaluation line in the mover's view. ShogiHome keeps to black's,
   * and is known by the words that it puts before the line.
   */
  private static void turnToBlacksView(ShogiLine[] lines, ShogiPlace place) {
    for (int i = 0; i < lines.length && lines[i].head() != Head.Words.SITUATION; i++) {
      if (lines[i].head() instanceof Head.Field field
          && !field.later()
          && field.part().score().isPresent()) {
        Analysis turned = Analysis.EMPTY.withScore(place.inOtherView(field.part().score().get()));
        lines[i] = ShogiLine.of(new Head.Field(false, turned));
        return;
      }
    }
  }

  /** Returns the index of the line of CSA that still has the evaluation, or -1. */
  private static int csaLineOf(ShogiLine[] lines, Analysis score) {
    for (int i = 0; i < lines.length; i++) {
      if (lines[i].head() instanceof Head.Search search
          && search.kind() == Head.Kind.CSA
          && search.figures().equals(score)) {
        return i;
      }
    }
    return -1;
  }

  /**
   * A reader takes any other line of the evaluation out of the comment. It belongs before the other
   * fields of its search, and a field that follows a whole search belongs to that search.
   */
  private static int placeOfEvaluation(ShogiLine[] lines) {
    for (int i = 0; i < lines.length && !(lines[i].head() instanceof Head.Search); i++) {
      if (lines[i].head() instanceof Head.Field field && !field.later()) {
        return i;
      }
    }
    return 0;
  }

  private void add(int number) {
    ShogiLine line = lines[number];
    if (line.head() instanceof Head.Field field) {
      addField(field.later(), field.part().withLine(movesOf(line)));
      searchOf[number] = last;
    } else if (line.head() instanceof Head.Search search
        && !(search.kind() == Head.Kind.ALTERNATIVE && place.isReplacedBy(line.steps(1)))) {
      boolean isMovers =
          switch (search.kind()) {
            case PLAYED, CSA -> true;
            case RUNNER_UP -> last.isMovers;
            case USUAL, ALTERNATIVE -> false;
          };
      boolean isRunnerUp = search.kind() == Head.Kind.ALTERNATIVE && last.isLater;
      Analysis whole = complete(search, line);
      Analysis named =
          isRunnerUp ? last.figures.engine().map(whole::withEngine).orElse(whole) : whole;
      start(new Search(named, isMovers, isRunnerUp), false);
      searchOf[number] = last;
    }
  }

  private void start(Search search, boolean takesLaterFields) {
    searches.add(search);
    last = search;
    lastIsLater = takesLaterFields;
  }

  private Analysis complete(Head.Search search, ShogiLine line) {
    Analysis figures = search.figures().withLine(movesOf(line));
    Long nodes = line.nodeCount();
    Analysis whole = nodes == null ? figures : figures.withNodes(nodes);
    hasMoreDetails |= search.saysMore();
    String engine = search.engineNumber() == null ? null : engines.get(search.engineNumber());
    return engine == null ? whole : whole.withEngine(engine);
  }

  private List<ShogiMove> movesOf(ShogiLine line) {
    if (!line.hasSteps()) {
      return List.of();
    }
    ExpectedLine moves = new ExpectedLine(line, place);
    expected.add(moves);
    return moves;
  }

  private void addField(boolean later, Analysis part) {
    if (last != NONE && later == lastIsLater && continues(last.figures, part)) {
      last.figures = last.figures.or(part);
    } else if (!part.equals(Analysis.EMPTY)) {
      start(new Search(part, !later, later), later);
    }
  }

  /** A search has each field once, and a verdict after its other fields starts the next. */
  private static boolean continues(Analysis search, Analysis part) {
    boolean hasOtherFields =
        !search.line().isEmpty() || search.depth().isPresent() || search.nodes().isPresent();
    boolean isVerdict = part.score().isPresent() || part.mate().isPresent();
    if (isVerdict && hasOtherFields && search.blacksChance().isPresent()) {
      return false;
    }
    Analysis both = search.or(part);
    return part.equals(Analysis.EMPTY) || (both.equals(part.or(search)) && !both.equals(search));
  }

  public ShogiPlace place() {
    return place;
  }

  /** Returns the searches in the order of the file, where programs put the best first. */
  public List<Analysis> searches() {
    List<Analysis> said = new ArrayList<>(searches.size());
    for (Search search : searches) {
      if (!search.figures.equals(Analysis.EMPTY)) {
        said.add(search.figures);
      }
    }
    return List.copyOf(said);
  }

  /** Returns the searches by which the mover chose the node's move. */
  public List<Analysis> moversSearches() {
    List<Analysis> movers = new ArrayList<>(searches.size());
    for (Search search : searches) {
      if (search.isMovers) {
        movers.add(search.figures);
      }
    }
    return movers;
  }

  /** Returns the search of later analysis that a line is part of. */
  public Optional<Analysis> laterSearchAt(int line) {
    Search search = searchOf[line];
    return search != null && search.isLater ? Optional.of(search.figures) : Optional.empty();
  }

  /** Whether a line is part of a search by which the mover chose the node's move. */
  public boolean isMovers(int line) {
    Search search = searchOf[line];
    return search != null && search.isMovers;
  }

  /** Whether the lines that went into the searches say more than those do. */
  public boolean leavesTextOut() {
    for (ExpectedLine line : expected) {
      if (line.leavesTextOut()) {
        return true;
      }
    }
    return hasMoreDetails;
  }

  /** Whether a line of the comment went into the searches. */
  public boolean uses(int line) {
    return searchOf[line] != null;
  }

  /** Whether a line of the comment is part of the search that gave the node's evaluation. */
  public boolean goesWithTheEvaluation(int line) {
    return searchOf[line] == evaluated;
  }

  /** Whether a program wrote a line about this node, even if it adds nothing to the searches. */
  public boolean isByAProgram(int line) {
    Head head = lines[line].head();
    return head != Head.Words.PROSE && !(head instanceof Head.Engine) && !searches.isEmpty();
  }
}
