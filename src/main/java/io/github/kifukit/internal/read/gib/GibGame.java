package io.github.kifukit.internal.read.gib;

import io.github.kifukit.diagnostic.Diagnostic.Kind;
import io.github.kifukit.game.Color;
import io.github.kifukit.go.BoardSize;
import io.github.kifukit.go.GoMove;
import io.github.kifukit.internal.read.LineByLine.ParsedLine;
import io.github.kifukit.internal.read.Problems;
import io.github.kifukit.internal.read.server.ServerGame;
import io.github.kifukit.internal.read.server.ServerHeaders;
import io.github.kifukit.record.GameRecord;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Builds a game from the lines of GIB. */
final class GibGame {
  private final ServerGame game;
  private final Problems problems;
  private boolean hasOpened;

  private GibGame(ServerGame game, Problems problems) {
    this.game = game;
    this.problems = problems;
  }

  static @Nullable GameRecord build(List<ParsedLine<GibLine>> lines, Problems problems) {
    int start = lines.isEmpty() ? 0 : lines.get(0).start();
    if (!has(lines, GibLine.Mark.GAME_START)) {
      problems.error(
          Kind.NOT_A_RECORD, start, "there is no game here: the moves of GIB follow a line \\GS");
      return null;
    }
    ServerHeaders headers = new ServerHeaders(problems.spans());
    BoardSize size = ServerGame.sizeOf(start, readHeaders(lines, headers, problems), problems);
    ServerGame game = new ServerGame(size, headers, problems);
    GibGame reader = new GibGame(game, problems);
    lines.forEach(line -> reader.add(line.start(), line.value()));
    if (!has(lines, GibLine.Mark.GAME_END)) {
      problems.warn(
          Kind.CUT_SHORT,
          lines.get(lines.size() - 1).end(),
          "the game is cut short: it has no \\GE");
    }
    return game.finish();
  }

  private static boolean has(List<ParsedLine<GibLine>> lines, GibLine.Mark mark) {
    return lines.stream().anyMatch(line -> line.value() == mark);
  }

  /** Returns what the headers say of the size of the board. */
  private static String readHeaders(
      List<ParsedLine<GibLine>> lines, ServerHeaders headers, Problems problems) {
    GibHeaders own = new GibHeaders(headers);
    for (ParsedLine<GibLine> line : lines) {
      if (line.value() instanceof GibLine.Header header) {
        String value = header.value();
        if (!header.isClosed()) {
          problems.warn(Kind.REPAIRED, line.end(), "the header has no \\] at its end");
          // A character that was cut in two takes the backslash, and leaves the bracket.
          value = value.endsWith("]") ? value.substring(0, value.length() - 1) : value;
        }
        own.add(line.start(), header.key(), value);
      }
    }
    own.finish();
    return own.boardSize();
  }

  private void add(int offset, GibLine item) {
    if (item instanceof GibLine.Stone stone) {
      place(offset, stone);
    } else if (item instanceof GibLine.Pass pass) {
      play(offset, pass.serial(), GoMove.pass(game.mover()), pass.remark());
    } else if (item instanceof GibLine.Opening opening) {
      open(offset, opening);
    } else if (item == GibLine.Mark.NO_MOVE) {
      problems.dropped(offset);
    } else if (item == GibLine.Mark.UNKNOWN || (item == GibLine.Mark.NUMBERS && hasOpened)) {
      problems.skip(offset, "skipped a line that is no header and no move");
    }
  }

  private void open(int offset, GibLine.Opening opening) {
    if (hasOpened) {
      problems.error(
          Kind.UNREADABLE, offset, "INI starts a game, and this one has started already");
      return;
    }
    hasOpened = true;
    game.count(offset, opening.serial());
    game.placeHandicap(offset, opening.handicap());
    game.comment(game.last(), opening.remark());
  }

  private void place(int offset, GibLine.Stone stone) {
    GoMove move = game.moveAt(stone.color() == 1 ? Color.BLACK : Color.WHITE, stone.x(), stone.y());
    if (stone.color() != 1 && stone.color() != 2) {
      problems.error(
          Kind.UNREADABLE, offset, "the colour of a stone is 1 for black or 2 for white");
    } else if (move.point().isEmpty()) {
      problems.error(
          Kind.IMPOSSIBLE, offset, "the stone is off the board, whose size is " + game.size());
    }
    play(offset, stone.serial(), move, stone.remark());
  }

  private void play(int offset, int serial, GoMove move, String remark) {
    hasOpened = true;
    game.count(offset, serial);
    game.comment(game.play(offset, move), remark);
  }
}
