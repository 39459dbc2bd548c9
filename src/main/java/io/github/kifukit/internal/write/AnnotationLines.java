package io.github.kifukit.internal.write;

import io.github.kifukit.diagnostic.Loss;
import io.github.kifukit.internal.dialect.CommentLines;
import io.github.kifukit.record.Comment;
import io.github.kifukit.record.Node;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** A node's annotations as lines: the comments without their first star, and the bookmarks. */
public record AnnotationLines(List<String> comments, List<String> bookmarks) {

  /** For KIF and JKF, where the first 評価値 line of a move is its evaluation, in black's view. */
  public static @Nullable AnnotationLines withEvaluation(
      Node node, CommentLines style, Target target) {
    if (!node.isAnnotated()) {
      return null;
    }
    Integer evaluation = blacksView(node);
    boolean mustStayText = evaluation == null && node.move().isPresent();
    return of(
        node,
        evaluation,
        style,
        line -> mustStayText && CommentLines.evaluationIn(line) != null,
        target);
  }

  /** For KI2, which writes the mover's view and reads every such line as a comment. */
  public static @Nullable AnnotationLines forKi2(Node node, Target target) {
    if (!node.isAnnotated()) {
      return null;
    }
    target.loseIf(node.evaluation().isPresent(), Loss.EVALUATIONS);
    return of(node, node.evaluation().orElse(null), CommentLines.STARRED, line -> false, target);
  }

  public static @Nullable Integer blacksView(Node node) {
    return node.evaluation()
        .map(value -> node.move().orElseThrow().color().sign() * value)
        .orElse(null);
  }

  private static AnnotationLines of(
      Node node,
      @Nullable Integer evaluation,
      CommentLines style,
      Predicate<Comment.Line> losesItsFlag,
      Target target) {
    target.loseIf(!node.properties().isEmpty(), Loss.PROPERTIES);
    List<String> comments = new ArrayList<>();
    if (evaluation != null) {
      comments.add(style.write(CommentLines.evaluationLine(evaluation), true));
    }
    for (Comment.Line line : node.comment().map(Comment::lines).orElse(List.of())) {
      comments.add(style.write(line.text(), line.analysis() && !losesItsFlag.test(line)));
    }
    if (style == CommentLines.STARRED) {
      node.bookmarks().forEach(name -> target.oneLine(name, "the bookmark"));
    }
    return new AnnotationLines(comments, node.bookmarks());
  }
}
