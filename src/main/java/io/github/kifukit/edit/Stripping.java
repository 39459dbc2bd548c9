package io.github.kifukit.edit;

import io.github.kifukit.internal.dialect.FileComments;
import io.github.kifukit.internal.dialect.SgfProperties;
import io.github.kifukit.property.Property;
import io.github.kifukit.record.Comment;
import io.github.kifukit.record.GameRecord;
import io.github.kifukit.record.Header;
import io.github.kifukit.record.NodeContent;
import io.github.kifukit.record.Walk;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;

/** Removes parts from every node of a record. */
final class Stripping {
  private final Set<Part> parts;

  private Stripping(Set<Part> parts) {
    this.parts = parts;
  }

  private boolean keeps(Property property) {
    return switch (SgfProperties.topicOf(property.id())) {
      case REMARK -> !parts.contains(Part.COMMENTS);
      case ANALYSIS -> !parts.contains(Part.ANALYSIS);
      case CLOCK -> !parts.contains(Part.CLOCKS);
      case MARKUP -> !parts.contains(Part.MARKUP);
      case OTHER -> true;
    };
  }

  static GameRecord apply(GameRecord record, Set<Part> parts) {
    GameRecord game = parts.contains(Part.VARIATIONS) ? record.withoutVariations() : record;
    List<Header> headers = new ArrayList<>(game.info().headers());
    if (parts.contains(Part.COMMENTS)) {
      headers.removeIf(header -> FileComments.placeOf(header).isPresent());
    }
    return game.map(game.start(), headers, new Stripping(parts)::strip);
  }

  private NodeContent strip(Walk walk) {
    NodeContent content = walk.node().content();
    if (walk.node().isAnnotated()) {
      content = stripAnnotations(content, walk.contentWithoutAnalysis());
    }
    return parts.contains(Part.CLOCKS) ? content.withoutTime() : content;
  }

  private NodeContent stripAnnotations(NodeContent whole, NodeContent withoutAnalysis) {
    if (parts.contains(Part.ANALYSIS) && withoutAnalysis.comment().isEmpty()) {
      return stripBesideComment(withoutAnalysis);
    }
    // Not every program flags its lines. People wrote those that outlast the analysis.
    Set<Comment.Line> outlasting = Set.copyOf(linesOf(withoutAnalysis));
    Predicate<Comment.Line> isComment = line -> !line.analysis() && outlasting.contains(line);
    NodeContent content = parts.contains(Part.ANALYSIS) ? withoutAnalysis : whole;
    List<Comment.Line> lines = linesOf(content);
    List<Comment.Line> kept =
        lines.stream()
            .filter(line -> !parts.contains(isComment.test(line) ? Part.COMMENTS : Part.ANALYSIS))
            .toList();
    if (kept.size() < lines.size()) {
      content = content.withComment(kept.isEmpty() ? null : Comment.of(kept));
    }
    return stripBesideComment(content);
  }

  private NodeContent stripBesideComment(NodeContent content) {
    NodeContent rest = parts.contains(Part.COMMENTS) ? content.withBookmarks(List.of()) : content;
    return rest.properties().isEmpty()
        ? rest
        : rest.withProperties(rest.properties().stream().filter(this::keeps).toList());
  }

  private static List<Comment.Line> linesOf(NodeContent content) {
    return content.comment().map(Comment::lines).orElse(List.of());
  }
}
