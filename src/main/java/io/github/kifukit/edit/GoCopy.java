package io.github.kifukit.edit;

import io.github.kifukit.game.Move;
import io.github.kifukit.go.BoardSize;
import io.github.kifukit.go.GoMove;
import io.github.kifukit.property.Property;
import io.github.kifukit.record.GameRecord;
import io.github.kifukit.record.Header;
import io.github.kifukit.record.Node;
import io.github.kifukit.record.Start;
import io.github.kifukit.record.Walk;
import io.github.kifukit.record.internal.RecordAccess;
import io.github.kifukit.record.internal.TreeBuilder;
import java.util.List;
import java.util.Optional;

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

  GameRecord copy() {
    Walk walk = game.walk();
    Node root = walk.next();
    TreeBuilder tree =
        TreeBuilder.of(
            new Start.Go(newSize()),
            RecordAccess.get().dialectOf(game),
            newMove(root).orElse(null));
    annotate(root, tree);
    while (walk.step()) {
      if (walk.isEntering()) {
        newMove(walk.node()).ifPresentOrElse(tree::add, tree::addEmpty);
        annotate(walk.node(), tree);
      } else {
        tree.back();
      }
    }
    return tree.build(newHeaders());
  }

  private Optional<Move> newMove(Node node) {
    return node.move().map(move -> move instanceof GoMove go ? change(go) : move);
  }

  private void annotate(Node original, TreeBuilder tree) {
    Node copy = tree.node();
    original.time().ifPresent(time -> tree.time(copy, time.toMillis()));
    if (original.isAnnotated()) {
      original.comment().ifPresent(comment -> tree.comment(copy, comment));
      original.evaluation().ifPresent(value -> tree.evaluation(copy, value));
      tree.bookmarks(copy, original.bookmarks());
      tree.properties(copy, original.properties().stream().map(this::change).toList());
    }
  }
}
