package io.github.kifukit.internal.dialect.analysis;

import io.github.kifukit.game.Analysis;
import io.github.kifukit.game.Spelling;
import io.github.kifukit.shogi.ShogiMove;
import java.util.ArrayList;
import java.util.BitSet;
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
  private final ShogiPlace place;
  private final Map<Integer, String> engines;
  private final List<Analysis> searches = new ArrayList<>();
  private final BitSet byPrograms = new BitSet();

  /** The indexes of the searches by which the move was chosen. */
  private final BitSet byTheMover = new BitSet();

  /** The indexes of the searches that start with the fields of later analysis, or follow one. */
  private final BitSet ofLaterAnalysis = new BitSet();

  /** For each line that went into a search, the index of that search. */
  private final Map<Integer, Integer> used = new HashMap<>();

  /** The index of the search that the evaluation belongs to. */
  private int evaluated = -1;

  /** Whether the last search is one of later analysis, to which only such fields are added. */
  private boolean lastIsLater;

  private final List<ExpectedLine> expected = new ArrayList<>();
  private boolean hasMoreDetails;

  private ShogiAnalysis(ShogiPlace place, Map<Integer, String> engines) {
    this.place = place;
    this.engines = engines;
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
    List<ShogiLine> lines = new ArrayList<>(texts.size());
    for (String text : texts) {
      lines.add(ShogiLine.parse(text));
    }
    if (spelling == Spelling.KI2 && evaluation == null) {
      turnToBlacksView(lines, place);
    }
    ShogiAnalysis found = new ShogiAnalysis(place, engines);
    Analysis score =
        evaluation == null ? null : Analysis.EMPTY.withScore(place.inOtherView(evaluation));
    int scoreAt = score == null ? -1 : placeOfEvaluation(lines, score);
    for (int i = 0; i <= lines.size(); i++) {
      if (i == scoreAt && score != null) {
        found.addField(false, score);
        found.evaluated = found.searches.size() - 1;
      }
      if (i < lines.size()) {
        found.add(i, lines.get(i));
      }
    }
    for (int i = 0; score != null && found.evaluated < 0; i++) {
      found.evaluated =
          isCsaLineOf(lines.get(i).head(), score) ? found.used.getOrDefault(i, 0) : -1;
    }
    return found;
  }

  /**
   * KI2's specification has its evaluation line in the mover's view. ShogiHome keeps to black's,
   * and is known by the words that it puts before the line.
   */
  private static void turnToBlacksView(List<ShogiLine> lines, ShogiPlace place) {
    for (int i = 0; i < lines.size() && lines.get(i).head() != Head.Words.SITUATION; i++) {
      if (lines.get(i).head() instanceof Head.Field field
          && !field.later()
          && field.part().score().isPresent()) {
        Analysis turned = Analysis.EMPTY.withScore(place.inOtherView(field.part().score().get()));
        lines.set(i, ShogiLine.of(new Head.Field(false, turned)));
        return;
      }
    }
  }

  /**
   * A reader takes the line of the evaluation out of the comment. It belongs before the other
   * fields of its search, and nowhere if a line of CSA still has it.
   */
  private static int placeOfEvaluation(List<ShogiLine> lines, Analysis score) {
    int firstField = -1;
    for (int i = 0; i < lines.size(); i++) {
      Head head = lines.get(i).head();
      if (isCsaLineOf(head, score)) {
        return -1;
      }
      if (firstField < 0 && head instanceof Head.Field field && !field.later()) {
        firstField = i;
      }
      // A field that follows a whole search belongs to that search.
      if (firstField < 0 && head instanceof Head.Search) {
        firstField = 0;
      }
    }
    return Math.max(0, firstField);
  }

  private static boolean isCsaLineOf(Head head, Analysis score) {
    return head instanceof Head.Search search
        && search.kind() == Head.Kind.CSA
        && search.figures().equals(score);
  }

  private void add(int number, ShogiLine line) {
    Head head = line.head();
    if (head instanceof Head.Field field) {
      addField(field.later(), field.part().withLine(movesOf(line)));
      used.put(number, searches.size() - 1);
    } else if (head instanceof Head.Search search
        && !(search.kind() == Head.Kind.ALTERNATIVE && place.isReplacedBy(line.steps(1)))) {
      int last = searches.size() - 1;
      byTheMover.set(
          searches.size(),
          switch (search.kind()) {
            case PLAYED, CSA -> true;
            case RUNNER_UP -> last >= 0 && byTheMover.get(last);
            case USUAL, ALTERNATIVE -> false;
          });
      boolean isRunnerUp =
          search.kind() == Head.Kind.ALTERNATIVE && last >= 0 && ofLaterAnalysis.get(last);
      Analysis whole = complete(search, line);
      ofLaterAnalysis.set(searches.size(), isRunnerUp);
      searches.add(
          isRunnerUp ? searches.get(last).engine().map(whole::withEngine).orElse(whole) : whole);
      lastIsLater = false;
      used.put(number, searches.size() - 1);
    }
    byPrograms.set(number, head != Head.Words.PROSE && !(head instanceof Head.Engine));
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
    if (line.steps(1).isEmpty()) {
      return List.of();
    }
    ExpectedLine moves = new ExpectedLine(line, place);
    expected.add(moves);
    return moves;
  }

  private void addField(boolean later, Analysis part) {
    int last = searches.size() - 1;
    if (last >= 0 && later == lastIsLater && continues(searches.get(last), part)) {
      searches.set(last, searches.get(last).or(part));
    } else if (!part.equals(Analysis.EMPTY)) {
      byTheMover.set(searches.size(), !later);
      ofLaterAnalysis.set(searches.size(), later);
      searches.add(part);
      lastIsLater = later;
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
    List<Analysis> said = new ArrayList<>(searches);
    said.removeIf(search -> search.equals(Analysis.EMPTY));
    return List.copyOf(said);
  }

  /** Returns the searches by which the mover chose the node's move. */
  public List<Analysis> moversSearches() {
    List<Analysis> movers = new ArrayList<>();
    for (int i = byTheMover.nextSetBit(0); i >= 0; i = byTheMover.nextSetBit(i + 1)) {
      movers.add(searches.get(i));
    }
    return movers;
  }

  /** Returns the search of later analysis that a line is part of. */
  public Optional<Analysis> laterSearchAt(int line) {
    return Optional.ofNullable(used.get(line))
        .filter(index -> index >= 0 && ofLaterAnalysis.get(index))
        .map(searches::get);
  }

  /** Whether a line is part of a search by which the mover chose the node's move. */
  public boolean isMovers(int line) {
    int index = used.getOrDefault(line, -1);
    return index >= 0 && byTheMover.get(index);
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
    return used.containsKey(line);
  }

  /** Whether a line of the comment is part of the search that gave the node's evaluation. */
  public boolean goesWithTheEvaluation(int line) {
    return uses(line) && used.getOrDefault(line, -1) == evaluated;
  }

  /** Whether a program wrote a line about this node, even if it adds nothing to the searches. */
  public boolean isByAProgram(int line) {
    return byPrograms.get(line) && !searches.isEmpty();
  }
}
