package io.github.kifukit.record;

import static com.google.common.truth.Truth.assertThat;
import static io.github.kifukit.testing.Records.sgf;
import static org.junit.jupiter.api.Assertions.assertThrows;

import org.junit.jupiter.api.Test;

/** The place of a node. */
class NodePathTest {
  @Test
  void aPathSurvivesEditsElsewhere() {
    GameRecord game =
        GameRecord.shogi().play("7g7f", "3c3d").toPly(1).play("8c8d").resign().comment("x").build();
    NodePath path = game.root().child(0).child(1).child(0).path();
    assertThat(path.toString()).isEqualTo("7g7f 8c8d end");
    GameRecord edited = game.edit().toEnd().removeNode().play("5c5d").promote().build();
    assertThat(edited.cursor().goTo(path).node().comment()).hasValue(Comment.of("x"));
    assertThat(game.withoutVariations().nodeAt(path)).isEmpty();
    assertThrows(IllegalArgumentException.class, () -> game.cursor().goTo(NodePath.parse("2g2f")));
  }

  @Test
  void everyNodeHasAPathOfItsOwnThatReadsBack() {
    GameRecord game = sgf("(;GM[11](;C[a])(;C[b];B[x y#2])(;B[x])(;B[x];W[%]))");
    for (Node node : game.nodes().toList()) {
      assertThat(game.nodeAt(NodePath.parse(node.path().toString()))).hasValue(node);
    }
    assertThat(game.root().child(1).child(0).path().toString()).isEqualTo("-#2 B[x%20y%232]");
  }
}
