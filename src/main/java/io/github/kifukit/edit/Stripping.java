package io.github.kifukit.edit;

import static java.util.stream.Collectors.toSet;

import io.github.kifukit.internal.dialect.FileComments;
import io.github.kifukit.internal.dialect.SgfProperties;
import io.github.kifukit.record.Comment;
import io.github.kifukit.record.GameBuilder;
import io.github.kifukit.record.GameRecord;
import io.github.kifukit.record.Node;
import io.github.kifukit.record.Start;
import io.github.kifukit.record.Walk;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;

/** Removes parts from every node of a record. */
final class Stripping {
  private final Set<Part> parts;
  private final Set<String> ids = new HashSet<>();
  private final GameBuilder builder;
  private final boolean canHaveAnalysis;

  private Stripping(GameRecord game, Set<Part> parts) {
    this.parts = parts;
    this.builder = game.edit();
    this.canHaveAnalysis = !(game.start() instanceof Start.Other);
    parts.forEach(part -> ids.addAll(List.of(idsOf(part).split(" ", -1))));
  }

  private static String idsOf(Part part) {
    return switch (part) {
      case COMMENTS -> "C N TE BM DO IT GB GW DM UC HO";
      case ANALYSIS -> "V";
      case CLOCKS -> String.join(" ", SgfProperties.CLOCKS);
      case MARKUP -> "CR MA SL SQ TR TB TW AR LN LB DD VW LO RT ST MK L M";
      case VARIATIONS -> "";
    };
  }

  static GameRecord apply(GameRecord record, Set<Part> parts) {
    GameRecord game = parts.contains(Part.VARIATIONS) ? record.withoutVariations() : record;
    Stripping stripping = new Stripping(game, parts);
    if (parts.contains(Part.COMMENTS)) {
      stripping.builder.remove(header -> FileComments.placeOf(header).isPresent());
    }
    Walk walk = game.walk();
    stripping.strip(walk.next());
    while (walk.step() && walk.depth() > 0) {
      if (walk.isEntering()) {
        stripping.builder.forward(walk.node().index());
        stripping.strip(walk.node());
      } else {
        stripping.builder.back();
      }
    }
    return stripping.builder.build();
  }

  /** Strips the builder's node, which is a copy of this one. */
  private void strip(Node node) {
    if (parts.contains(Part.CLOCKS) && node.time().isPresent()) {
      builder.time(null);
    }
    if (!node.isAnnotated()) {
      return;
    }
    List<Comment.Line> lines = linesOf(node);
    Set<String> byPeople = linesByPeople();
    Predicate<Comment.Line> isComment = line -> !line.analysis() && byPeople.contains(line.text());
    if (parts.contains(Part.ANALYSIS)) {
      removeAnalysis();
      builder.evaluation(null);
    }
    if (parts.contains(Part.COMMENTS)) {
      builder.bookmarks(List.of());
    }
    List<Comment.Line> kept =
        lines.stream()
            .filter(line -> !parts.contains(isComment.test(line) ? Part.COMMENTS : Part.ANALYSIS))
            .toList();
    if (kept.size() < lines.size()) {
      builder.comment(kept.isEmpty() ? null : Comment.of(kept));
    }
    builder.properties(
        builder.node().properties().stream()
            .filter(property -> !ids.contains(property.id()))
            .toList());
  }

  /** Not every program flags its lines. People wrote those that outlast the analysis. */
  private Set<String> linesByPeople() {
    boolean removed = builder.node().comment().isPresent() && removeAnalysis();
    Set<String> lines =
        linesOf(builder.node()).stream()
            .filter(line -> !line.analysis())
            .map(Comment.Line::text)
            .collect(toSet());
    if (removed) {
      builder.undo();
    }
    return lines;
  }

  /** Returns false for a game other than shogi and Go, which has none. */
  private boolean removeAnalysis() {
    if (canHaveAnalysis) {
      builder.analysis(List.of());
    }
    return canHaveAnalysis;
  }

  private static List<Comment.Line> linesOf(Node node) {
    return node.comment().map(Comment::lines).orElse(List.of());
  }
}
