package io.github.kifukit.testing;

import static com.google.common.truth.Truth.assertThat;
import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;
import static org.junit.jupiter.api.Assertions.assertThrows;

import io.github.kifukit.Format;
import io.github.kifukit.Kifu;
import io.github.kifukit.ReadResult;
import io.github.kifukit.diagnostic.Diagnostic;
import io.github.kifukit.diagnostic.ReadException;
import io.github.kifukit.diagnostic.WriteException;
import io.github.kifukit.record.Comment;
import io.github.kifukit.record.Field;
import io.github.kifukit.record.GameRecord;
import java.util.List;
import java.util.Optional;

/** The round-trip laws. */
public final class Laws {
  private Laws() {}

  /** A record that was read from a format reads back equal, and gives the same bytes again. */
  public static void assertRoundTrip(GameRecord record, Format format) {
    byte[] written = Kifu.toBytes(record, format);
    GameRecord again = Kifu.read(written, format);
    if (!again.equals(record)) {
      assertThat(describe(again)).isEqualTo(describe(record));
      throw new AssertionError("reads back as another record:\n" + new String(written, UTF_8));
    }
    assertThat(again.hashCode()).isEqualTo(record.hashCode());
    assertThat(Kifu.toText(again, format)).isEqualTo(new String(written, UTF_8));
  }

  private static String describe(GameRecord record) {
    return record.start()
        + "\n"
        + record.info().headers().stream()
            .filter(header -> header.field() != Field.FILE)
            .map(header -> header + "\n")
            .collect(joining())
        + record
            .nodes()
            .map(
                node ->
                    List.of(
                            node,
                            node.childCount(),
                            node.millis(),
                            node.evaluation(),
                            node.bookmarks(),
                            node.properties(),
                            node.comment().map(Comment::lines))
                        + "\n")
            .collect(joining());
  }

  /** Any input is refused at a place, or obeys the laws in its own format and in the others. */
  public static void assertSurvives(byte[] input, Format format) {
    for (ReadResult game : Kifu.reader().withFormat(format).checkingRules().games(input)) {
      for (Diagnostic diagnostic : game.diagnostics()) {
        assertThat(Math.min(diagnostic.line(), diagnostic.column())).isAtLeast(1);
        assertThat(diagnostic.render().replace("\n", "").chars().anyMatch(Character::isISOControl))
            .isFalse();
      }
      if (game.isOk()) {
        assertWritable(game.record(), format);
      } else {
        assertThrows(ReadException.class, game::record);
      }
    }
  }

  private static void assertWritable(GameRecord record, Format source) {
    for (Format target : Format.values()) {
      try {
        if (target == source) {
          assertRoundTrip(record, source);
        } else {
          GameRecord converted = Kifu.read(Kifu.toBytes(record, target), target);
          assertThat(converted.moves()).isEqualTo(record.moves());
          assertThat(converted.winner())
              .isEqualTo(target == Format.USI ? Optional.empty() : record.winner());
        }
      } catch (WriteException refusal) {
        // A format takes back what it gave, but for the endings and moves that its page lists.
        if (target == source) {
          assertThat(refusal)
              .hasMessageThat()
              .containsMatch("this ending|has no character|KI2 cannot hold move");
        }
      }
    }
  }
}
