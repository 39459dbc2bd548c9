package io.github.kifukit.edit;

import io.github.kifukit.diagnostic.Loss;
import io.github.kifukit.game.Analysis;
import io.github.kifukit.game.Color;
import io.github.kifukit.game.Move;
import io.github.kifukit.go.BoardSize;
import io.github.kifukit.go.GoMove;
import io.github.kifukit.internal.dialect.analysis.GoAnalysis;
import io.github.kifukit.internal.dialect.analysis.GoComment;
import io.github.kifukit.internal.dialect.analysis.GoPlace;
import io.github.kifukit.property.Property;
import io.github.kifukit.record.Comment;
import io.github.kifukit.record.GameRecord;
import io.github.kifukit.record.Header;
import io.github.kifukit.record.Node;
import io.github.kifukit.record.NodeContent;
import io.github.kifukit.record.Start;
import io.github.kifukit.record.Walk;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Predicate;

/** Copies a game of Go node by node. A subclass says what becomes of each part. */
abstract class GoCopy {
  final GameRecord game;
  final BoardSize size;

  GoCopy(GameRecord game) {
    if (!(game.start() instanceof Start.Go go)) {
      throw new IllegalStateException(
          "only a game of Go can be turned, or have its colours swapped");
    }
    this.game = game;
    this.size = go.size();
  }

  abstract BoardSize newSize();

  abstract GoMove change(GoMove move);

  abstract Property change(Property property);

  abstract List<Header> newHeaders();

  abstract Analysis newFigures(Analysis search);

  /** Whether what a program says in a comment would be wrong in the copy. */
  abstract boolean outdates(GoComment comment);

  /** Returns the edit that makes such a copy. Only analysis can come out as less than it was. */
  static Edit asEdit(Function<GameRecord, GoCopy> copier) {
    return new Edit() {
      @Override
      public GameRecord apply(GameRecord game) {
        return copier.apply(game).copy();
      }

      @Override
      public Set<Loss> losses(GameRecord game) {
        GoCopy copy = copier.apply(game);
        return game.nodes().anyMatch(node -> copy.outdates(node, GoAnalysis::holdsDetails))
            ? Set.of(Loss.TURNED_ANALYSIS)
            : Set.of();
      }

      @Override
      public boolean mayRemoveFrom(GameRecord game) {
        GoCopy copy = copier.apply(game);
        return game.nodes().anyMatch(node -> copy.outdates(node, GoAnalysis::holdsSearches));
      }
    };
  }

  GameRecord copy() {
    return game.map(new Start.Go(newSize()), newHeaders(), this::newContent);
  }

  /** Whether a node has analysis that cannot stay, in its comment or under one of some ids. */
  private boolean outdates(Node node, Predicate<String> ids) {
    return node.isAnnotated()
        && (node.properties().stream().map(Property::id).anyMatch(ids)
            || node.comment()
                .map(Comment::text)
                .map(GoComment::of)
                .filter(this::outdates)
                .isPresent());
  }

  private NodeContent newContent(Walk walk) {
    Node node = walk.node();
    NodeContent content = node.content();
    if (outdates(node, GoAnalysis::holdsSearches)) {
      content =
          content
              .withComment(walk.contentWithoutAnalysis().comment().orElse(null))
              .withProperties(respelled(walk));
    } else if (node.isAnnotated()) {
      content = content.withProperties(node.properties().stream().map(this::change).toList());
    }
    return node.move().map(this::newMove).map(content::withMove).orElse(content);
  }

  private Move newMove(Move move) {
    return move instanceof GoMove go ? change(go) : move;
  }

  /** A program's search cannot be changed in its own spelling, so what it says is written anew. */
  private List<Property> respelled(Walk walk) {
    List<Analysis> searches = walk.analysis().stream().map(this::newAnalysis).toList();
    Color toMove = change(GoMove.pass(walk.position().sideToMove())).color();
    List<Property> spelled = GoAnalysis.spell(searches, new GoPlace(newSize(), toMove));
    List<Property> properties = new ArrayList<>();
    walk.node().properties().stream()
        .filter(old -> !GoAnalysis.holdsSearches(old.id()))
        .filter(old -> Property.valuesOf(spelled, old.id()).isEmpty())
        .map(this::change)
        .forEach(properties::add);
    properties.addAll(spelled);
    return properties;
  }

  private Analysis newAnalysis(Analysis search) {
    return newFigures(search).withLine(search.line().stream().map(this::newMove).toList());
  }
}
