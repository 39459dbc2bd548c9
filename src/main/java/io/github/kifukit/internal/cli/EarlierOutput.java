package io.github.kifukit.internal.cli;

import static java.util.stream.Collectors.toSet;

import io.github.kifukit.Games;
import io.github.kifukit.Kifu;
import io.github.kifukit.ReadResult;
import io.github.kifukit.engine.Analyser;
import io.github.kifukit.record.GameRecord;
import io.github.kifukit.record.Start;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicLong;

/** The games that an earlier run has analysed into the output folder. Thread-safe. */
final class EarlierOutput {
  private final Analyser analyser;
  private final Map<Path, Set<List<?>>> byFile = new ConcurrentHashMap<>();
  private final AtomicLong found = new AtomicLong();

  EarlierOutput(Analyser analyser) {
    this.analyser = analyser;
  }

  /** Whether a file has a game with the analysis that is asked for. If so, the game is counted. */
  boolean holds(Path file, GameRecord game) {
    boolean holds = byFile.computeIfAbsent(file, this::analysedIn).contains(playOf(game));
    found.addAndGet(holds ? 1 : 0);
    return holds;
  }

  private Set<List<?>> analysedIn(Path file) {
    try (Games games = Kifu.reader().games(file)) {
      return games.stream()
          .filter(ReadResult::isOk)
          .map(ReadResult::record)
          .filter(analyser::hasAnalysed)
          .map(EarlierOutput::playOf)
          .collect(toSet());
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** Returns what tells games apart in any format. Go's last position shows its set-up stones. */
  private static List<?> playOf(GameRecord game) {
    return List.of(
        game.start() instanceof Start.Go ? game.cursor().toEnd().goPosition() : game.start(),
        List.copyOf(game.moves()));
  }

  void report(Console console) {
    if (found.get() > 0) {
      console.note(
          "kifu: note: the folder had the analysis of "
              + Tally.counted(found.get(), "game")
              + " already; --force starts over");
    }
  }
}
