package io.github.kifukit;

import static com.google.common.truth.Truth.assertThat;
import static com.google.common.truth.Truth.assertWithMessage;
import static io.github.kifukit.testing.Records.assertGolden;
import static io.github.kifukit.testing.Records.lines;
import static io.github.kifukit.testing.Records.losses;
import static io.github.kifukit.testing.Records.moves;
import static io.github.kifukit.testing.Records.sgf;
import static java.nio.charset.StandardCharsets.UTF_8;

import io.github.kifukit.record.GameRecord;
import io.github.kifukit.testing.Laws;
import io.github.kifukit.testing.RandomGames;
import io.github.kifukit.testing.WritableFormats;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

class RoundTripTest {
  private static final int GAMES = 300;

  @ParameterizedTest
  @EnumSource(names = {"KIF", "SGF", "JKF"})
  void formatsThatHoldEverythingGiveAGeneratedGameBack(Format format) {
    for (int seed = 0; seed < GAMES; seed++) {
      GameRecord game = new RandomGames(seed).shogi();
      assertThat(losses(game, format)).isEmpty();
      assertWithMessage("seed %s", seed)
          .that(Kifu.read(Kifu.toBytes(game, format), format))
          .isEqualTo(game);
    }
  }

  @ParameterizedTest
  @WritableFormats
  void whatAFormatGaveItTakesBack(Format format) {
    for (int seed = 0; seed < GAMES; seed++) {
      GameRecord game = new RandomGames(seed).shogi();
      GameRecord read = Kifu.read(Kifu.toBytes(game, format), format);
      assertThat(read.warnings()).isEmpty();
      assertThat(read.start()).isEqualTo(game.start());
      assertThat(
              format == Format.CSA || format == Format.USI
                  ? lines(read)
                  : lines(read).subList(0, 1))
          .containsExactly(moves(game));
      Laws.assertRoundTrip(read, format);
    }
  }

  @Test
  void ki2KeepsTheTreeOfMoves() {
    for (int seed = 0; seed < GAMES; seed++) {
      GameRecord game = new RandomGames(seed).shogi();
      assertThat(lines(Kifu.read(Kifu.toText(game, Format.KI2), Format.KI2)))
          .isEqualTo(lines(game));
    }
  }

  @Test
  void sgfGivesAGeneratedGoGameBack() {
    for (int seed = 0; seed < GAMES; seed++) {
      Laws.assertRoundTrip(new RandomGames(seed).go(), Format.SGF);
    }
  }

  @Test
  void kifGoesToSgfAndBackByteForByte() {
    for (int seed = 0; seed < GAMES; seed++) {
      String kif = Kifu.toText(new RandomGames(seed).shogi(), Format.KIF);
      GameRecord viaSgf = sgf(Kifu.toText(Kifu.read(kif, Format.KIF), Format.SGF));
      assertThat(Kifu.toText(viaSgf, Format.KIF)).isEqualTo(kif);
    }
  }

  @ParameterizedTest
  @WritableFormats
  void windowsLineEndsChangeNothing(Format format) {
    for (int seed = 0; seed < 30; seed++) {
      GameRecord game = new RandomGames(seed).shogi();
      assertThat(Kifu.read(Kifu.writer(format).withCrlf().toBytes(game), format))
          .isEqualTo(Kifu.read(Kifu.toBytes(game, format), format));
    }
  }

  @TestFactory
  Stream<DynamicTest> samplesAreWrittenAsTheirGoldenFilesSay() {
    return WritableFormats.ALL.stream()
        .map(
            format ->
                DynamicTest.dynamicTest(
                    format.id(),
                    () ->
                        assertGolden(
                            Path.of("testdata/golden/bishop-exchange." + format.extension(UTF_8)),
                            Kifu.toText(
                                Kifu.read(Path.of("testdata/bishop-exchange.kifu")), format))));
  }

  @ParameterizedTest
  @ValueSource(
      strings = {"bishop-exchange.kifu", "handicap.ki2u", "mate-in-one.kifu", "ko-fight.sgf"})
  void cleanFilesAreWrittenBackUnchanged(String name) throws IOException {
    Path file = Path.of("testdata", name);
    assertThat(Kifu.toText(Kifu.read(file), Format.ofFileName(name).orElseThrow()))
        .isEqualTo(Files.readString(file));
  }
}
