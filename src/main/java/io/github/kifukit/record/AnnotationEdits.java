package io.github.kifukit.record;

import static java.util.stream.Collectors.toSet;

import io.github.kifukit.game.Analysis;
import io.github.kifukit.game.Color;
import io.github.kifukit.go.BoardSize;
import io.github.kifukit.go.Point;
import io.github.kifukit.internal.property.PointEdits;
import io.github.kifukit.internal.property.PropertyLists;
import io.github.kifukit.property.Property;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** Changes what the node that a draft stands at holds beside its move. */
final class AnnotationEdits {
  private final Draft draft;

  AnnotationEdits(Draft draft) {
    this.draft = draft;
  }

  void change(UnaryOperator<Annotations> change) {
    Node node = draft.open();
    draft.annotate(node, change.apply(node.annotations()));
  }

  void changeProperties(UnaryOperator<List<Property>> change) {
    change(old -> old.withProperties(change.apply(old.properties())));
  }

  void setComment(@Nullable Comment comment) {
    change(old -> old.replacingComment(comment));
  }

  void setCommentText(String text) {
    List<Comment.Line> lines = new ArrayList<>(draft.cursor().nodeAnalysis().analysisLines());
    if (lines.isEmpty()) {
      setComment(Comment.of(text));
      return;
    }
    // Text that was made from the old comment has these lines already.
    Set<String> kept = lines.stream().map(Comment.Line::text).collect(toSet());
    Comment.of(text).lines().stream()
        .filter(line -> !kept.contains(line.text()))
        .forEach(lines::add);
    setComment(Comment.of(lines));
  }

  void setAnalysis(List<Analysis> searches) {
    change(old -> draft.cursor().nodeAnalysis().replacedBy(withoutEmpty(searches)));
  }

  void addAnalysis(List<Analysis> searches) {
    List<Analysis> said = withoutEmpty(searches);
    if (!said.isEmpty()) {
      change(old -> draft.cursor().nodeAnalysis().plus(said));
    }
  }

  private static List<Analysis> withoutEmpty(List<Analysis> searches) {
    return searches.stream().filter(each -> !each.equals(Analysis.EMPTY)).toList();
  }

  void setTime(@Nullable Duration time) {
    Node node = draft.open();
    if (time != null && (time.isNegative() || node.parent == null)) {
      throw new IllegalArgumentException(
          "a time belongs to a move or an ending, and is not negative");
    }
    draft.time(node, time == null ? Node.NO_TIME : time.toMillis());
  }

  void setEvaluation(@Nullable Integer value) {
    if (value != null && (!draft.cursor().node().hasMove() || value == Integer.MIN_VALUE)) {
      throw new IllegalArgumentException(
          "an evaluation belongs to a move, and fits either side's view");
    }
    Node node = draft.cursor().node();
    Integer old = node.annotations().evaluation();
    if (old != null
        && !old.equals(value)
        && draft.start() instanceof Start.Shogi
        && NodeAnalysis.hasAnalysisLines(node)) {
      change(unused -> draft.cursor().nodeAnalysis().withoutEvaluation());
    }
    change(annotations -> annotations.withEvaluation(value));
  }

  void setProperties(List<Property> properties) {
    changeProperties(old -> PropertyLists.requireEachOnce(properties));
  }

  void addValue(String id, String value) {
    if (PropertyLists.isMoveOrComment(id)) {
      throw new IllegalArgumentException("use play() for a move and comment() for a comment");
    }
    changeProperties(old -> PropertyLists.plus(old, id, value));
  }

  /** Changes what is drawn on a point of the Go board. */
  void draw(Point point, UnaryOperator<List<Property>> change) {
    requireOnBoard(point);
    changeProperties(change);
  }

  void setStone(Point point, @Nullable Color color) {
    requireOnBoard(point);
    if (draft.open().hasMove()) {
      draft.addChild(null, null);
    }
    changeProperties(old -> PointEdits.withoutStone(old, point));
    // What the point holds now, it has from the nodes above.
    if (!Objects.equals(draft.cursor().goReplay().board().stoneAt(point).orElse(null), color)) {
      changeProperties(old -> PointEdits.withStone(old, point, color));
    }
  }

  private void requireOnBoard(Point point) {
    BoardSize size = WrongGame.requireGo(draft.start());
    if (!size.contains(point)) {
      throw new IllegalArgumentException(point + " is off the board, whose size is " + size);
    }
  }
}
