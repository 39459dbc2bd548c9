package io.github.kifukit.testing;

import static com.google.common.truth.Truth.assertThat;
import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;
import static org.junit.jupiter.api.Assertions.assertThrows;

import io.github.kifukit.Format;
import io.github.kifukit.Kifu;
import io.github.kifukit.ReadResult;
import io.github.kifukit.diagnostic.Diagnostic;
import io.github.kifukit.diagnostic.Loss;
import io.github.kifukit.diagnostic.ReadException;
import io.github.kifukit.diagnostic.WriteException;
import io.github.kifukit.record.Comment;
import io.github.kifukit.record.Field;
import io.github.kifukit.record.GameRecord;
import io.github.kifukit.record.Start;
import java.util.List;
import java.util.Optional;

/** The round-trip laws. */
public final class Laws {
  /** Why a format may refuse even a record that was read from it. */
  private static final String REFUSALS = "this ending|has no character|KI2 cannot hold move";

  /** Why it may also refuse a record from another format. */
  private static final String FOREIGN_REFUSALS = "a header with the key|the line break in";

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
                            node.time(),
                            node.evaluation(),
                            node.bookmarks(),
                            node.properties(),
                            node.comment().map(Comment::lines))
                        + "\n")
            .collect(joining());
  }

  /** Any input is refused at a place, or obeys the laws in its own format and in the others. */
  public static void assertSurvives(byte[] input, Format format) {
    assertSurvives(input, format, new Outcomes());
  }

  /** Also counts the games that were read, written and refused, for the caller to check. */
  public static void assertSurvives(byte[] input, Format format, Outcomes outcomes) {
    for (ReadResult game : Kifu.reader().withFormat(format).checkingRules().games(input)) {
      for (Diagnostic diagnostic : game.diagnostics()) {
        assertThat(Math.min(diagnostic.line(), diagnostic.column())).isAtLeast(1);
        assertThat(diagnostic.render().replace("\n", "").chars().anyMatch(Character::isISOControl))
            .isFalse();
      }
      if (game.isOk()) {
        outcomes.add(format.id() + " read");
        for (Format target : WritableFormats.ALL) {
          outcomes.add(
              format.id() + " to " + target.id() + " " + write(game.record(), format, target));
        }
      } else {
        outcomes.add(format.id() + " refused");
        assertThrows(ReadException.class, game::record);
      }
    }
  }

  /** Returns how it went. A writer may refuse only for a reason that its format's page lists. */
  private static String write(GameRecord record, Format source, Format target) {
    if (target != Format.SGF && !(record.start() instanceof Start.Shogi)) {
      assertThrows(WriteException.class, () -> Kifu.toBytes(record, target));
      return "is of another game";
    }
    try {
      if (target == source && Records.losses(record, target).contains(Loss.FRACTIONS_OF_SECONDS)) {
        // JKF is read with fractions of seconds, but its schema has none, so we report them as
        // lost.
        assertThat(target).isEqualTo(Format.JKF);
        assertRoundTrip(Kifu.read(Kifu.toBytes(record, target), target), target);
      } else if (target == source) {
        assertRoundTrip(record, source);
      } else {
        GameRecord converted = Kifu.read(Kifu.toBytes(record, target), target);
        assertThat(converted.moves()).isEqualTo(record.moves());
        assertThat(converted.winner())
            .isEqualTo(target == Format.USI ? Optional.empty() : record.winner());
      }
      return "written";
    } catch (WriteException refusal) {
      assertThat(refusal)
          .hasMessageThat()
          .containsMatch(target == source ? REFUSALS : REFUSALS + "|" + FOREIGN_REFUSALS);
      return "refused";
    }
  }
}
