package io.github.kifukit.internal.read.sgf;

import io.github.kifukit.game.Move;
import io.github.kifukit.game.PlainMove;
import io.github.kifukit.internal.dialect.SgfDialect;
import io.github.kifukit.internal.read.Problems;
import io.github.kifukit.record.GameRecord;
import io.github.kifukit.record.Node;
import io.github.kifukit.record.Start;
import io.github.kifukit.record.TreeBuilder;

/** The tree of a game whose rules we do not know. Its moves stay plain text. */
final class PlainTree extends GameTree {
  PlainTree(Start start, SgfNode root, Problems problems) {
    super(
        TreeBuilder.of(start, SgfDialect.DIALECT, root.move == null ? null : move(root.move)),
        start,
        root,
        problems);
  }

  private static Move move(SgfMove written) {
    return new PlainMove(written.color(), written.value());
  }

  @Override
  void add(SgfNode written) {
    warnOfSeveralMoves(written);
    Node node = written.move == null ? tree.addEmpty() : tree.add(move(written.move));
    annotate(problems.spans().at(written.offset, node), written);
  }

  @Override
  GameRecord finish() {
    return tree.build(finishRoot());
  }
}
