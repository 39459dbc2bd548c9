package io.github.kifukit.internal.read;

import io.github.kifukit.diagnostic.Diagnostic;
import io.github.kifukit.record.GameRecord;
import java.util.ArrayList;
import java.util.List;
import java.util.OptionalInt;
import java.util.function.Function;

/**
 * Finds places at which a collection can be cut, so that each part is read on a thread of its own.
 * The framing of the bytes proposes a place, and the format's reader has the last word: the games
 * either side of it must read the same apart as together.
 */
final class Cuts {
  /** A part has about this many characters: a few milliseconds of work. */
  static final int PART = 1 << 17;

  /** After this many places that fail, the text is left to one thread. */
  private static final int ATTEMPTS = 8;

  /** What must not depend on a cut. */
  private record Game(GameRecord record, List<String> messages) {}

  private Cuts() {}

  /** Returns the start of a game that lies at least one part into the text. */
  static OptionalInt next(Source text, Function<Source, Reading> reading) {
    int[] frames = text.framesFrom(PART, ATTEMPTS + 2);
    for (int i = 0; i + 2 < frames.length; i++) {
      int start = frames[i];
      int end = frames[i + 2];
      Source pair = text.excerpt(start, end);
      Reading together = reading.apply(pair);
      List<Game> games = read(together, 1);
      int cut = start + pair.gameStart();
      games.addAll(read(together, 2));
      if (games.size() == 2
          && end - start < PART
          && isAlone(games.get(0), reading.apply(text.excerpt(start, cut)))
          && isAlone(games.get(1), reading.apply(text.excerpt(cut, end)))) {
        return OptionalInt.of(cut);
      }
    }
    return OptionalInt.empty();
  }

  private static boolean isAlone(Game game, Reading apart) {
    return read(apart, 2).equals(List.of(game)) && !apart.hasNext();
  }

  /** Reads up to a number of games, and stops at one that may be only a piece of another. */
  private static List<Game> read(Reading reading, int most) {
    List<Game> games = new ArrayList<>();
    while (games.size() < most && reading.hasNext()) {
      Reading.Outcome outcome = reading.next();
      GameRecord record = outcome.record();
      // A root with a move is most likely a variation after a spare parenthesis.
      if (record == null || record.root().move().isPresent()) {
        break;
      }
      games.add(new Game(record, outcome.diagnostics().stream().map(Diagnostic::message).toList()));
    }
    return games;
  }
}
