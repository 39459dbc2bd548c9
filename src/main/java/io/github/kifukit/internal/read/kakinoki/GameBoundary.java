package io.github.kifukit.internal.read.kakinoki;

import io.github.kifukit.internal.dialect.KifHeaders;
import io.github.kifukit.record.Field;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.OptionalInt;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Finds where the next game starts, in a file that people pasted together. The formats have no
 * separator, and a header after the moves may still belong to them. So such lines are held back
 * until a diagram, a move or the end of the file shows whose they are.
 */
final class GameBoundary {
  private static final String MOVES_HEADING = "手数----";

  private final KakinokiGame game;
  private final KakinokiFormat format;
  private final List<KakinokiLine> heldBack = new ArrayList<>();

  /** The subjects of the lines that are held back. */
  private final Set<String> subjects = new HashSet<>();

  private boolean found;

  GameBoundary(KakinokiGame game, KakinokiFormat format) {
    this.game = game;
    this.format = format;
  }

  /** Hands a line to the game, or holds it back. */
  void take(KakinokiLine line) {
    if (isIdle() && (line instanceof KakinokiLine.Turn || !mayStartAGame(line))) {
      game.add(line);
      return;
    }
    heldBack.add(line);
    String subject = subjectOf(line);
    // A second set of players is at least a third game, so there is no need to look further.
    boolean repeats = subject != null && !subjects.add(subject) && opensAGame(subject);
    if (repeats || isTelling(line)) {
      decide(line);
    }
  }

  boolean isIdle() {
    return heldBack.isEmpty();
  }

  boolean isFound() {
    return found;
  }

  /** Returns the offset of the next game, if there is one. */
  OptionalInt finish() {
    if (!found && !isIdle()) {
      decide(null);
    }
    return found ? OptionalInt.of(heldBack.get(0).offset()) : OptionalInt.empty();
  }

  private boolean mayStartAGame(KakinokiLine line) {
    if (!(line instanceof KakinokiLine.Header
        || line instanceof KakinokiLine.Hand
        || line instanceof KakinokiLine.Diagram
        || line instanceof KakinokiLine.MovesHeading)) {
      return false;
    }
    return game.hasBegun()
        || game.head().hasMovesHeading()
        || (game.head().hasDiagram() && game.head().repeats(line));
  }

  private static boolean isTelling(KakinokiLine line) {
    return line instanceof KakinokiLine.Turn
        || line instanceof KakinokiLine.Diagram
        || line instanceof KakinokiLine.Variation
        || line instanceof KakinokiLine.Summary
        || line instanceof KakinokiLine.Unreadable;
  }

  private void decide(@Nullable KakinokiLine last) {
    found = startAGame(last);
    if (!found) {
      heldBack.forEach(game::add);
      heldBack.clear();
      subjects.clear();
    }
  }

  /** Whether the lines that were held back start a game, given the last of them. */
  private boolean startAGame(@Nullable KakinokiLine last) {
    if (last instanceof KakinokiLine.Diagram
        || (last instanceof KakinokiLine.Unreadable mistake && mistake.kind().isInDiagram())) {
      return game.hasBegun() || game.head().hasDiagram() || !subjects.isEmpty();
    }
    if (!game.hasBegun()) {
      return game.head().hasMovesHeading() && subjects.contains(MOVES_HEADING) && namesAGameAgain();
    }
    if (last instanceof KakinokiLine.Turn turn) {
      return !game.isAtStartOfVariation()
          && (format == KakinokiFormat.KIF
              ? turn.number() == 1
              : game.hasEnded()
                  || namesAGameAgain()
                  || subjects.stream().anyMatch(game.head()::has));
    }
    return namesAGameAgain() && !(last instanceof KakinokiLine.Variation);
  }

  private boolean namesAGameAgain() {
    return subjects.contains(KifHeaders.HANDICAP)
        || subjects.stream().anyMatch(key -> isPlayer(key) && game.head().has(key));
  }

  private static @Nullable String subjectOf(KakinokiLine line) {
    return line instanceof KakinokiLine.Header header
        ? header.key()
        : line instanceof KakinokiLine.MovesHeading ? MOVES_HEADING : null;
  }

  private static boolean opensAGame(String subject) {
    return subject.equals(KifHeaders.HANDICAP) || isPlayer(subject);
  }

  private static boolean isPlayer(String key) {
    Field field = KifHeaders.KEYS.fieldOf(key);
    return field == Field.BLACK || field == Field.WHITE;
  }
}
