package io.github.kifukit.grammar;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;

import io.github.kifukit.Format;
import io.github.kifukit.Games;
import io.github.kifukit.Kifu;
import io.github.kifukit.ReadResult;
import io.github.kifukit.record.Comment;
import io.github.kifukit.record.Field;
import io.github.kifukit.record.GameRecord;
import io.github.kifukit.record.Node;
import io.github.kifukit.record.Start;
import io.github.kifukit.record.Walk;
import java.io.IOException;
import java.net.URLEncoder;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Optional;
import java.util.stream.Stream;

/** Prints what kifukit reads in each file, as rows for src/peers/same-records.mjs. */
public final class RecordDump {
  private static final StringBuilder ROWS = new StringBuilder();

  private RecordDump() {}

  public static void main(String[] files) throws IOException {
    for (String file : files) {
      row("file", file);
      try (Games games = Kifu.reader().games(Path.of(file))) {
        for (ReadResult game : games) {
          boolean isOtherGame =
              game.isOk()
                  && game.format() == Format.SGF
                  && !(game.record().start() instanceof Start.Go);
          row("game", game.encoding(), isOtherGame);
          game.diagnostics().forEach(diagnostic -> row("problem", diagnostic.kind()));
          if (game.isOk()) {
            dump(game.record(), game.format());
          }
        }
      }
    }
    System.out.print(ROWS);
  }

  private static void dump(GameRecord record, Format format) {
    record.info().headers().stream()
        .filter(header -> header.field() != Field.FILE)
        .forEach(header -> row("header", header.key(), header.value()));
    for (Walk walk = record.walk(); walk.hasNext(); ) {
      Node node = walk.next();
      Optional<Duration> time =
          format == Format.SGF
              ? node.move().flatMap(move -> node.clocks().timeLeft(move.color()))
              : node.time();
      row(
          "node",
          walk.depth(),
          node.move().map(move -> move.notation()).orElse(""),
          time.map(span -> String.valueOf(span.toMillis())).orElse(""),
          node.comment().map(RecordDump::asWritten).orElse(""));
    }
  }

  private static String asWritten(Comment comment) {
    return comment.lines().stream()
        .map(line -> (line.analysis() ? "*" : "") + line.text())
        .collect(joining("\n"));
  }

  private static void row(Object... cells) {
    ROWS.append(
            Stream.of(cells)
                .map(cell -> URLEncoder.encode(cell.toString(), UTF_8).replace("+", "%20"))
                .collect(joining(" ")))
        .append('\n');
  }
}
