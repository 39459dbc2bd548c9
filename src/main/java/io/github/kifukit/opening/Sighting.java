package io.github.kifukit.opening;

import io.github.kifukit.game.Color;
import io.github.kifukit.internal.match.Condition;
import io.github.kifukit.internal.match.Definition;
import io.github.kifukit.internal.match.Scene;
import io.github.kifukit.internal.property.Stones;
import io.github.kifukit.record.GameRecord;
import io.github.kifukit.record.Node;
import io.github.kifukit.record.Start;
import io.github.kifukit.record.Walk;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/**
 * The move at which a definition first held for a side.
 *
 * @param rank the place of the definition in its list
 */
record Sighting(Definition definition, int rank, Color side, int ply) {
  /**
   * Returns all that a game's main line shows, in order. A definition that fails is tested again
   * only after a change that concerns the condition at which it failed.
   */
  static List<Sighting> allIn(GameRecord game, List<Definition> definitions) {
    List<Sighting> seen = new ArrayList<>();
    long[] awaited = new long[2 * definitions.size()];
    Arrays.fill(awaited, Scene.ANY_CHANGE);
    Walk walk = game.walk();
    Scene scene = new Scene();
    for (boolean isOpen = true; isOpen; ) {
      Node node = walk.next();
      if (game.start() instanceof Start.Go && Stones.hasSetup(node.properties())) {
        break;
      }
      for (long changes = scene.follow(walk); changes != 0; ) {
        changes = look(definitions, awaited, changes, scene, walk.ply(), seen) ? Scene.NAMES : 0;
      }
      isOpen = node.childCount() > 0 && awaitsAny(awaited);
    }
    return seen;
  }

  /** Tests what waits for these changes, and returns whether anything new was seen. */
  private static boolean look(
      List<Definition> definitions,
      long[] awaited,
      long changes,
      Scene scene,
      int ply,
      List<Sighting> seen) {
    int before = seen.size();
    for (int i = 0; i < awaited.length; i++) {
      if ((awaited[i] & changes) != 0) {
        Definition definition = definitions.get(i / 2);
        Color side = i % 2 == 0 ? Color.BLACK : Color.WHITE;
        Condition unmet = Condition.firstUnmet(definition.conditions(), scene, side);
        awaited[i] = unmet == null ? 0 : unmet.awaits(side);
        if (unmet == null) {
          new Sighting(definition, i / 2, side, ply).note(scene, seen);
        }
      }
    }
    return seen.size() > before;
  }

  private void note(Scene scene, List<Sighting> seen) {
    if (definition.kind() != Definition.Kind.OPENING) {
      if (seen.stream().anyMatch(this::repeats)) {
        return;
      }
      scene.name(side, definition.title().name());
      scene.name(side, definition.family().name());
    }
    seen.add(this);
  }

  private boolean repeats(Sighting other) {
    return side == other.side
        && definition.kind() == other.definition.kind()
        && definition.title().name().equals(other.definition.title().name());
  }

  private static boolean awaitsAny(long[] awaited) {
    for (long changes : awaited) {
      if (changes != 0) {
        return true;
      }
    }
    return false;
  }
}
