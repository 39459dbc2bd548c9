package io.github.kifukit.record;

import static com.google.common.truth.Truth.assertThat;
import static org.junit.jupiter.api.Assertions.assertThrows;

import io.github.kifukit.game.Color;
import io.github.kifukit.go.BoardSize;
import io.github.kifukit.go.GoMove;
import io.github.kifukit.shogi.Position;
import java.util.List;
import org.junit.jupiter.api.Test;

class TreeBuilderTest {
  private static final Comment NOTE = Comment.of("note");
  private final TreeBuilder tree =
      TreeBuilder.of(new Start.Go(BoardSize.STANDARD), Dialect.plain());

  @Test
  void annotatesAnyNodeOfItsOwn() {
    Node first = tree.add(GoMove.pass(Color.BLACK));
    tree.addEmpty();
    tree.comment(first, NOTE);
    assertThat(tree.build(List.of()).root().child(0).comment()).hasValue(NOTE);
  }

  @Test
  void cannotChangeTheRecordThatItBuilt() {
    Node node = tree.addEmpty();
    tree.build(List.of());
    assertThrows(IllegalStateException.class, tree::addEmpty);
    assertThrows(IllegalStateException.class, () -> tree.comment(node, NOTE));
    assertThrows(IllegalStateException.class, () -> tree.promote(node));
  }

  @Test
  void cannotChangeAnotherRecord() {
    Node foreign = GameRecord.go(9).play("E5").build().root().child(0);
    assertThrows(IllegalArgumentException.class, () -> tree.comment(foreign, NOTE));
    assertThrows(IllegalArgumentException.class, () -> tree.time(foreign, 1));
    assertThrows(IllegalArgumentException.class, () -> tree.promote(foreign));
    assertThrows(IllegalArgumentException.class, () -> tree.goTo(foreign));
    assertThat(foreign.isAnnotated()).isFalse();
  }

  @Test
  void refusesNodesThatTheGameCannotHave() {
    Ending draw = Ending.of(Ending.Kind.DRAW);
    assertThrows(IllegalArgumentException.class, () -> tree.addEnding(draw));
    TreeBuilder shogi = TreeBuilder.of(new Start.Shogi(Position.initial()), Dialect.plain());
    assertThrows(IllegalArgumentException.class, shogi::addEmpty);
    assertThrows(IllegalArgumentException.class, () -> shogi.add(GoMove.pass(Color.BLACK)));
    shogi.addEnding(draw);
    assertThrows(IllegalArgumentException.class, () -> shogi.addEnding(draw));
  }
}
