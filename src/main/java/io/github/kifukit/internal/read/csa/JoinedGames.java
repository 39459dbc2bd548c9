package io.github.kifukit.internal.read.csa;

import io.github.kifukit.internal.dialect.CsaWords;
import io.github.kifukit.record.Field;
import java.util.ArrayList;
import java.util.List;
import java.util.OptionalInt;

/**
 * Finds where the next game starts in files that were joined without the line {@code /}. Headers
 * may also follow the moves, so they are held back until the statement after them shows whose they
 * are.
 */
final class JoinedGames {
  private final CsaGame game;
  private final List<Statement> heldBack = new ArrayList<>(0);
  private boolean namesPlayerAgain;
  private boolean found;

  JoinedGames(CsaGame game) {
    this.game = game;
  }

  /** Hands a statement to the game, or holds it back. */
  void take(Statement statement) {
    if (heldBack.isEmpty() && isPlay(statement)) {
      game.add(statement);
    } else if (statement instanceof Statement.Summary) {
      release();
      game.add(statement);
    } else if (statement instanceof Statement.Header header && mayBeOfNextGame(header)) {
      heldBack.add(header);
      namesPlayerAgain |= isName(header) && game.has(header.key());
    } else if (statement instanceof Statement.Remark
        || statement instanceof Statement.Note
        || statement instanceof Statement.Stray) {
      addOrHoldBack(statement);
    } else if (statement instanceof Statement.Version && game.isPastVersion()) {
      release();
      heldBack.add(statement);
      found = true;
    } else if (startsAGame(statement)) {
      heldBack.add(statement);
      found = true;
    } else {
      release();
      game.add(statement);
    }
  }

  boolean isFound() {
    return found;
  }

  /** Returns the offset of the next game, if one was found. */
  OptionalInt finish() {
    if (found) {
      return OptionalInt.of(heldBack.get(0).offset());
    }
    release();
    return OptionalInt.empty();
  }

  private static boolean isPlay(Statement statement) {
    return statement instanceof Statement.Move || statement instanceof Statement.Time;
  }

  private static boolean isName(Statement.Header header) {
    Field field = CsaWords.KEYS.fieldOf(header.key());
    return field == Field.BLACK || field == Field.WHITE;
  }

  /** The time at which a game ended is the one header that servers write after its moves. */
  private boolean mayBeOfNextGame(Statement.Header header) {
    return game.isSetUp()
        && (!heldBack.isEmpty() || CsaWords.KEYS.fieldOf(header.key()) != Field.END_DATE);
  }

  private boolean startsAGame(Statement statement) {
    if (!game.isSetUp()) {
      return false;
    }
    if (statement instanceof Statement.Placement) {
      return namesPlayerAgain || game.hasEnded();
    }
    return statement instanceof Statement.EvenStart
        || (statement instanceof Statement.Row row && row.rank() == 1)
        || (namesPlayerAgain && game.hasEnded());
  }

  private void addOrHoldBack(Statement statement) {
    if (heldBack.isEmpty()) {
      game.add(statement);
    } else {
      heldBack.add(statement);
    }
  }

  private void release() {
    heldBack.forEach(game::add);
    heldBack.clear();
    namesPlayerAgain = false;
  }
}
