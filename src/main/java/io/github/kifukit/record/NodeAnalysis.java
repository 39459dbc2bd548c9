package io.github.kifukit.record;

import io.github.kifukit.game.Analysis;
import io.github.kifukit.game.Spelling;
import io.github.kifukit.internal.dialect.analysis.GoAnalysis;
import io.github.kifukit.internal.dialect.analysis.GoComment;
import io.github.kifukit.internal.dialect.analysis.GoPlace;
import io.github.kifukit.internal.dialect.analysis.ShogiAnalysis;
import io.github.kifukit.internal.dialect.analysis.ShogiPlace;
import io.github.kifukit.internal.dialect.analysis.ShogiSpeller;
import io.github.kifukit.internal.property.Stones;
import io.github.kifukit.property.Property;
import io.github.kifukit.shogi.Position;
import io.github.kifukit.shogi.ShogiMove;
import io.github.kifukit.shogi.Square;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.IntPredicate;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * Reads and replaces the analysis of the node that a cursor is at. Shogi keeps it in the comment
 * and the evaluation, and Go in properties or the comment.
 */
final class NodeAnalysis {
  private final Cursor cursor;
  private final GameInfo info;
  private final Start start;
  private final Spelling spelling;
  private final Node root;

  // The root's comment names the engines of the whole game, and is read once.
  private @Nullable Comment rootComment;
  private Map<Integer, String> engines = Map.of();

  NodeAnalysis(Cursor cursor, GameInfo info, Node root) {
    this.cursor = cursor;
    this.info = info;
    this.start = info.start();
    this.spelling = info.dialect().analysisSpelling();
    this.root = root;
  }

  /** Whether a node may have analysis. For one that has not, no board is needed. */
  static boolean mayBeAt(Node node, Start start) {
    if (!node.isAnnotated()) {
      return false;
    }
    return start instanceof Start.Shogi
        ? node.evaluation().isPresent() || hasAnalysisLines(node)
        : start instanceof Start.Go && (hasGoProperties(node) || goComment(node).hasAnalysis());
  }

  private static boolean hasGoProperties(Node node) {
    return node.properties().stream().anyMatch(GoAnalysis::isAnalysis);
  }

  private static GoComment goComment(Node node) {
    return GoComment.of(node.comment().map(Comment::text).orElse(""));
  }

  static boolean hasAnalysisLines(Node node) {
    Comment comment = node.annotations().comment();
    return comment != null
        && (comment.hasAnalysis()
            || starred(lines(node)).stream().anyMatch(ShogiAnalysis::mayBeAnalysis));
  }

  List<Analysis> read() {
    Node node = cursor.node();
    if (!mayBeAt(node, start)) {
      return List.of();
    }
    if (start instanceof Start.Shogi) {
      return readShogi().searches();
    }
    List<Analysis> searches = GoAnalysis.read(node.properties(), goPlace());
    return searches.isEmpty()
        ? goComment(node).searches(goPlace(), info.underKey("AP").orElse(""))
        : searches;
  }

  /**
   * A node's best searches that have a verdict, or {@link Analysis#EMPTY}.
   *
   * @param movers the one by which its move was chosen
   * @param others one of the position at the node
   */
  record Verdicts(Node node, Analysis movers, Analysis others) {
    Analysis any() {
      return others.equals(Analysis.EMPTY) ? movers : others;
    }
  }

  /** Reads each node of the main line once. */
  static List<Verdicts> alongMainLine(GameRecord record) {
    Cursor cursor = record.cursor();
    List<Verdicts> found = new ArrayList<>();
    for (Node node : record.mainLine()) {
      found.add(verdictsAt(node, record.start(), cursor));
    }
    return found;
  }

  private static Verdicts verdictsAt(Node node, Start start, Cursor cursor) {
    List<Analysis> all = List.of();
    List<Analysis> movers = List.of();
    boolean mayHaveAny = mayBeAt(node, start);
    if (mayHaveAny && start instanceof Start.Shogi) {
      ShogiAnalysis read = cursor.goTo(node).nodeAnalysis().readShogi();
      all = read.searches();
      movers = read.moversSearches();
    } else if (mayHaveAny) {
      all = cursor.goTo(node).analysis();
      movers = !hasGoProperties(node) && goComment(node).isMovers() ? all : List.of();
    }
    return new Verdicts(node, best(movers, List.of()), best(all, movers));
  }

  /** Does the work of {@link GameRecord#scoresBeforeMoves}. */
  static List<Analysis> scoresBeforeEachMove(GameRecord record) {
    Cursor cursor = record.cursor();
    List<Node> nodes = record.mainLine();
    Verdicts[] found = new Verdicts[nodes.size()];
    // A node's comment is read only if its own move, or the next, may take a score from it.
    for (int i = 0; i < found.length; i++) {
      Node node = nodes.get(i);
      boolean nextNeedsIt = i + 1 < found.length && !isScoredByEvaluation(nodes.get(i + 1));
      if (!nextNeedsIt && isScoredByEvaluation(node)) {
        int score = node.move().orElseThrow().color().sign() * node.evaluation().orElseThrow();
        found[i] = new Verdicts(node, Analysis.EMPTY.withScore(score), Analysis.EMPTY);
      } else {
        found[i] = verdictsAt(node, record.start(), cursor);
      }
    }
    return beforeEachMove(List.of(found));
  }

  /** It takes two lines for another of the mover's searches to come before the evaluation's. */
  private static boolean isScoredByEvaluation(Node node) {
    Comment comment = node.annotations().comment();
    return node.move instanceof ShogiMove
        && node.annotations().evaluation() != null
        && (comment == null || comment.text().indexOf('\n') < 0);
  }

  /** Does the work of {@link GameRecord#searchesBeforeMoves}. */
  static List<Analysis> beforeEachMove(List<Verdicts> mainLine) {
    List<Analysis> found = new ArrayList<>();
    Analysis before = Analysis.EMPTY;
    for (Verdicts at : mainLine) {
      if (Stones.hasSetup(at.node.properties())) {
        before = Analysis.EMPTY;
      }
      if (at.node.hasMove()) {
        found.add(at.movers.equals(Analysis.EMPTY) ? before : at.movers);
        before = Analysis.EMPTY;
      }
      before = at.any().equals(Analysis.EMPTY) ? before : at.any();
    }
    return List.copyOf(found);
  }

  private static Analysis best(List<Analysis> searches, List<Analysis> but) {
    for (Analysis search : searches) {
      if (search.blacksChance().isPresent() && !but.contains(search)) {
        return search;
      }
    }
    return Analysis.EMPTY;
  }

  /** Returns the node's annotations with other searches, and with nothing left of the old ones. */
  Annotations replacedBy(List<Analysis> searches) {
    if (start instanceof Start.Shogi) {
      ShogiAnalysis old = readShogi();
      return with(
          ShogiSpeller.spell(searches, old.place(), spelling), linesBut(old::isByAProgram), 0);
    }
    GoPlace place = goPlace();
    List<Property> properties = new ArrayList<>(cursor.node().properties());
    properties.removeIf(GoAnalysis::isAnalysis);
    properties.addAll(GoAnalysis.spell(searches, place));
    Annotations annotations = cursor.node().annotations().withProperties(properties);
    GoComment comment = goComment(cursor.node());
    if (!comment.hasAnalysis()) {
      return annotations;
    }
    List<Comment.Line> rest = linesBut(comment::uses);
    return annotations.withComment(rest.isEmpty() ? null : Comment.of(rest));
  }

  /** Returns the node's annotations with more searches, in place of those by the same engine. */
  Annotations plus(List<Analysis> searches) {
    Predicate<Analysis> isOutdated =
        old -> old.engine().isPresent() && old.engine().equals(searches.get(0).engine());
    Annotations annotations = cursor.node().annotations();
    if (!(start instanceof Start.Shogi)) {
      List<Analysis> all = new ArrayList<>(searches);
      read().stream().filter(isOutdated.negate()).forEach(all::add);
      return annotations.withProperties(GoAnalysis.with(all, annotations.properties(), goPlace()));
    }
    List<Comment.Line> old = lines(cursor.node());
    ShogiAnalysis found = readShogi(old);
    List<Comment.Line> lines = new ArrayList<>();
    // The mover's lines stay first, since they go on from the evaluation.
    int place = 0;
    for (int i = 0; i < old.size(); i++) {
      if (found.laterSearchAt(i).filter(isOutdated).isEmpty()) {
        lines.add(old.get(i));
        place = found.isMovers(i) ? lines.size() : place;
      }
    }
    for (String text : ShogiSpeller.spellAsLater(searches, shogiPlace())) {
      boolean isFlagged = text.startsWith("*");
      lines.add(place++, new Comment.Line(isFlagged ? text.substring(1) : text, isFlagged));
    }
    return annotations.withComment(Comment.of(lines));
  }

  /**
   * Returns a shogi node's annotations without the lines of the search that gave its evaluation.
   */
  Annotations withoutEvaluation() {
    List<Comment.Line> rest = linesBut(readShogi()::goesWithTheEvaluation);
    return cursor.node().annotations().withComment(rest.isEmpty() ? null : Comment.of(rest));
  }

  /**
   * Returns a shogi node's annotations with the mover's searches in another spelling. All other
   * analysis keeps its lines: in a format's own spelling, it would pass for the mover's.
   */
  Annotations respelled(Spelling target, Runnable onLoss) {
    List<Comment.Line> all = lines(cursor.node());
    ShogiAnalysis found = readShogi(all);
    List<Comment.Line> rest = without(all, found::isMovers);
    int used = all.size() - rest.size();
    // By its specification, KI2's line of a score is a mere comment if no other field goes with it.
    boolean staysAComment = spelling == Spelling.KI2 && used == 1 && target != Spelling.CSA;
    if (used == 0 || staysAComment) {
      return cursor.node().annotations();
    }
    ShogiSpeller.Spelled spelled =
        ShogiSpeller.spell(found.moversSearches(), found.place(), target);
    // Spelling has played the lines, so that this question need not.
    if (found.leavesTextOut()) {
      onLoss.run();
    }
    // Below a report, a field would be read as part of it. So only later analysis stays above.
    int place = 0;
    for (int i = 0; !found.uses(i) || found.laterSearchAt(i).isPresent(); i++) {
      place = found.uses(i) ? i + 1 : place;
    }
    return with(spelled, rest, place);
  }

  /** Returns the lines of a node's comment that its analysis comes from. */
  List<Comment.Line> analysisLines() {
    if (start instanceof Start.Go) {
      return goComment(cursor.node()).linesBeforeText().stream()
          .map(text -> new Comment.Line(text, false))
          .toList();
    }
    if (!(start instanceof Start.Shogi) || !hasAnalysisLines(cursor.node())) {
      return List.of();
    }
    ShogiAnalysis found = readShogi();
    return linesBut(line -> !found.uses(line));
  }

  private Annotations with(ShogiSpeller.Spelled spelled, List<Comment.Line> rest, int place) {
    List<Comment.Line> lines = new ArrayList<>(rest);
    for (String text : spelled.lines()) {
      lines.add(place++, new Comment.Line(text, true));
    }
    return cursor
        .node()
        .annotations()
        .withComment(lines.isEmpty() ? null : Comment.of(lines))
        .withEvaluation(spelled.evaluation());
  }

  private List<Comment.Line> linesBut(IntPredicate unwanted) {
    return without(lines(cursor.node()), unwanted);
  }

  private static List<Comment.Line> without(List<Comment.Line> lines, IntPredicate unwanted) {
    List<Comment.Line> rest = new ArrayList<>();
    for (int i = 0; i < lines.size(); i++) {
      if (!unwanted.test(i)) {
        rest.add(lines.get(i));
      }
    }
    return rest;
  }

  private ShogiAnalysis readShogi() {
    return readShogi(lines(cursor.node()));
  }

  private ShogiAnalysis readShogi(List<Comment.Line> lines) {
    Comment current = root.annotations().comment();
    if (current != null && !current.equals(rootComment)) {
      engines = ShogiAnalysis.enginesIn(starred(lines(root)));
      rootComment = current;
    }
    return ShogiAnalysis.read(
        starred(lines), cursor.node().annotations().evaluation(), shogiPlace(), spelling, engines);
  }

  private static List<Comment.Line> lines(Node node) {
    return node.comment().map(Comment::lines).orElse(List.of());
  }

  /** Only a flagged line gets a star in front: a user's text that starts with one stays text. */
  private static List<String> starred(List<Comment.Line> lines) {
    List<String> texts = new ArrayList<>();
    for (Comment.Line line : lines) {
      String text = line.text();
      texts.add(line.analysis() ? "*" + text : text.startsWith("*") ? "" : text);
    }
    return texts;
  }

  private ShogiPlace shogiPlace() {
    Node node = cursor.node();
    Square previous = node.parent().flatMap(Node::shogiMove).map(ShogiMove::to).orElse(null);
    if (!(node.move instanceof ShogiMove move)) {
      return new ShogiPlace(cursor.shogiPosition(), previous, null);
    }
    cursor.back();
    Position before = cursor.shogiPosition();
    cursor.enter(node);
    return new ShogiPlace(before, previous, move);
  }

  /** After a move the other side is to move, which takes no board to know. */
  private GoPlace goPlace() {
    Node node = cursor.node();
    return new GoPlace(
        WrongGame.requireGo(start),
        node.move == null ? cursor.board().sideToMove() : node.move.color().opponent());
  }
}
