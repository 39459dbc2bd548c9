package io.github.kifukit.edit;

import static java.util.function.Predicate.not;

import io.github.kifukit.game.Analysis;
import io.github.kifukit.game.Color;
import io.github.kifukit.game.Move;
import io.github.kifukit.go.BoardSize;
import io.github.kifukit.go.GoMove;
import io.github.kifukit.internal.dialect.analysis.GoAnalysis;
import io.github.kifukit.internal.dialect.analysis.GoPlace;
import io.github.kifukit.property.Property;
import io.github.kifukit.record.GameRecord;
import io.github.kifukit.record.Header;
import io.github.kifukit.record.Node;
import io.github.kifukit.record.NodeContent;
import io.github.kifukit.record.Start;
import io.github.kifukit.record.Walk;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;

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

  /** Returns the edit that makes such a copy. Only analysis can come out as less than it was. */
  static Edit asEdit(Function<GameRecord, GoCopy> copier) {
    return new Edit() {
      @Override
      public GameRecord apply(GameRecord game) {
        return copier.apply(game).copy();
      }

      @Override
      public boolean mayRemoveFrom(GameRecord game) {
        return game.nodes()
            .flatMap(node -> node.properties().stream())
            .anyMatch(GoAnalysis::isAnalysis);
      }
    };
  }

  GameRecord copy() {
    return game.map(new Start.Go(newSize()), newHeaders(), this::newContent);
  }

  private NodeContent newContent(Walk walk) {
    Node node = walk.node();
    NodeContent moved =
        node.move().map(this::newMove).map(node.content()::withMove).orElseGet(node::content);
    return node.isAnnotated() ? moved.withProperties(newProperties(walk)) : moved;
  }

  private Move newMove(Move move) {
    return move instanceof GoMove go ? change(go) : move;
  }

  /**
   * A program's property cannot be changed in its own spelling, so what it says is written anew.
   */
  private List<Property> newProperties(Walk walk) {
    List<Property> properties = new ArrayList<>();
    walk.node().properties().stream()
        .filter(not(GoAnalysis::isAnalysis))
        .map(this::change)
        .forEach(properties::add);
    List<Analysis> searches = walk.analysis().stream().map(this::newAnalysis).toList();
    if (!searches.isEmpty()) {
      Color toMove = change(GoMove.pass(walk.position().sideToMove())).color();
      properties.addAll(GoAnalysis.spell(searches, new GoPlace(newSize(), toMove)));
    }
    return properties;
  }

  private Analysis newAnalysis(Analysis search) {
    return newFigures(search).withLine(search.line().stream().map(this::newMove).toList());
  }
}
