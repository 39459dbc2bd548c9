package io.github.kifukit.internal.read.sgf;

import io.github.kifukit.diagnostic.Diagnostic.Kind;
import io.github.kifukit.game.Color;
import io.github.kifukit.internal.dialect.SgfDialect;
import io.github.kifukit.internal.dialect.SgfExtensions;
import io.github.kifukit.internal.read.Problems;
import io.github.kifukit.internal.read.ShogiTranscript;
import io.github.kifukit.record.Ending;
import io.github.kifukit.record.Field;
import io.github.kifukit.record.GameRecord;
import io.github.kifukit.record.Header;
import io.github.kifukit.record.Node;
import io.github.kifukit.record.Start;
import io.github.kifukit.record.TreeBuilder;
import io.github.kifukit.shogi.ShogiMove;
import io.github.kifukit.shogi.Verdicts;
import java.util.List;
import java.util.Optional;

/** The tree of a game of shogi, {@code GM[8]}. Each node below the root is a move or an ending. */
final class ShogiTree extends GameTree {
  /** Whether a move could not be played, so that the position of this line is unknown. */
  private boolean broken;

  ShogiTree(Start start, SgfNode root, Problems problems) {
    super(TreeBuilder.of(start, SgfDialect.DIALECT), start, root, problems);
    broken = problems.hasErrors();
  }

  /** The root of a shogi record is the start position, so its move becomes the first child. */
  @Override
  SgfNode begin() {
    if (!makesNode(writtenRoot)) {
      return writtenRoot;
    }
    SgfNode first = new SgfNode(writtenRoot.offset);
    first.takeMoveOf(writtenRoot);
    writtenRoot.properties().stream()
        .filter(entry -> entry.id.equals(SgfExtensions.ENDING))
        .forEach(first::add);
    add(first);
    return first;
  }

  @Override
  boolean makesNode(SgfNode written) {
    return written.move != null || written.find(SgfExtensions.ENDING) != null;
  }

  @Override
  void add(SgfNode written) {
    if (broken) {
      return;
    }
    try {
      addMoveOrEnding(written);
      annotate(tree.node(), written);
    } catch (IllegalArgumentException mistake) {
      problems.error(Kind.IMPOSSIBLE, written.offset, String.valueOf(mistake.getMessage()));
      broken = true;
    }
  }

  private void addMoveOrEnding(SgfNode written) {
    if (tree.node().ending().isPresent()) {
      throw new IllegalArgumentException("a node follows the end of the game");
    }
    SgfMove move = written.move;
    WrittenProperty ending = written.find(SgfExtensions.ENDING);
    if (written.hasSeveralMoves || (move != null && ending != null)) {
      throw new IllegalArgumentException("a node has one move, but this one has several");
    } else if (move != null) {
      ShogiTranscript.play(tree, read(move), problems, written.moveOffset);
    } else if (ending != null) {
      problems.spans().at(written.offset, tree.addEnding(SgfExtensions.readEnding(ending.first())));
    }
  }

  private ShogiMove read(SgfMove move) {
    Color mover = tree.shogiPosition().sideToMove();
    if (move.color() != mover) {
      throw new IllegalArgumentException("it is " + mover + "'s turn");
    }
    return SgfExtensions.readMove(move.value(), tree.shogiPosition());
  }

  @Override
  void returnTo(Node node) {
    // A variation that branches off above the error can be checked again.
    broken &= tree.node() == node;
    super.returnTo(node);
  }

  @Override
  boolean isImplied(String id) {
    return Ids.isMove(id) || id.equals(SgfExtensions.ENDING) || id.equals(SgfExtensions.START);
  }

  /** RE repeats the ending of the main line, and supplies one where other programs write none. */
  @Override
  GameRecord finish() {
    List<Header> headers = finishRoot();
    Optional<Header> stated = headers.stream().filter(ShogiTree::isResult).findFirst();
    Optional<Ending> result = stated.flatMap(header -> Ending.parse(header.value()));
    if (result.isPresent()) {
      headers.removeIf(ShogiTree::isResult);
      endMainLine(result.get(), stated.orElseThrow());
    }
    return tree.build(headers);
  }

  private static boolean isResult(Header header) {
    return header.field() == Field.RESULT;
  }

  private void endMainLine(Ending result, Header stated) {
    Node last = root();
    while (last.childCount() > 0) {
      last = last.child(0);
    }
    if (last.ending().isEmpty()) {
      tree.goTo(last);
      boolean isMate = Verdicts.after(tree.shogiPosition(), List.of()).isMate();
      Ending.Kind unnamed = isMate ? Ending.Kind.MATE : Ending.Kind.RESIGN;
      boolean named = result.kind() != Ending.Kind.OTHER && result.kind() != Ending.Kind.SCORE;
      Ending ending = named ? result : Ending.of(unnamed, result.winner().orElse(null));
      problems.spans().from(stated, tree.addEnding(ending));
    }
  }
}
