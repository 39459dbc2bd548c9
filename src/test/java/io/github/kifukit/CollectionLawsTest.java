package io.github.kifukit;

import static com.google.common.truth.Truth.assertThat;
import static com.google.common.truth.Truth.assertWithMessage;
import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import io.github.kifukit.diagnostic.Diagnostic;
import io.github.kifukit.diagnostic.Limits;
import io.github.kifukit.diagnostic.WriteException;
import io.github.kifukit.record.Field;
import io.github.kifukit.record.GameRecord;
import io.github.kifukit.testing.RandomGames;
import io.github.kifukit.testing.Records;
import io.github.kifukit.testing.ServerSamples;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.InputStream;
import java.nio.charset.Charset;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

/**
 * The two laws of collections, on seeded files of every format: joining files gives the games of
 * each, whatever damage one of them has; and the way of reading changes nothing.
 */
class CollectionLawsTest {
  private static final int ROUNDS = Integer.getInteger("joins", 150);

  private static byte[] file(Format format, Random random) {
    if (!format.isWritable()) {
      return ServerSamples.of(format).getBytes(UTF_8);
    }
    RandomGames games = new RandomGames(random.nextLong());
    GameRecord game = format == Format.SGF && random.nextBoolean() ? games.go() : games.shogi();
    // Nothing in a file without headers can show where it starts.
    GameRecord named =
        game.edit()
            .set(Field.BLACK, "先" + random.nextInt())
            .set(Field.WHITE, "後" + random.nextInt())
            .build();
    KifuWriter writer = random.nextBoolean() ? Kifu.writer(format) : Kifu.writer(format).withCrlf();
    Charset charset =
        Charset.forName(List.of("UTF-8", "Shift_JIS", "EUC-JP").get(random.nextInt(3)));
    try {
      return writer.withEncoding(charset).toBytes(named);
    } catch (WriteException unfit) {
      return file(format, random);
    }
  }

  /**
   * Returns a file that is cut short at any byte. In a format of lines, that line is ended, and it
   * comes after a move: the headers of two files with nothing between them have no sure boundary.
   */
  private static byte[] cutShort(Format format, Random random) {
    String text = new String(file(format, random), ISO_8859_1);
    String start = text.substring(0, text.length() / 2 + random.nextInt(text.length() / 2));
    if (format == Format.SGF || format == Format.JKF || format == Format.USI) {
      return (start + (format == Format.USI ? "\n" : "")).getBytes(ISO_8859_1);
    }
    byte[] wholeLines = start.substring(0, start.lastIndexOf('\n') + 1).getBytes(ISO_8859_1);
    return games(format, wholeLines).get(0) instanceof GameRecord game && !game.moves().isEmpty()
        ? (start + "\n").getBytes(ISO_8859_1)
        : cutShort(format, random);
  }

  private static byte[] join(List<byte[]> files) {
    ByteArrayOutputStream joined = new ByteArrayOutputStream();
    files.forEach(joined::writeBytes);
    return joined.toByteArray();
  }

  private static List<Object> games(Format format, byte[] bytes) {
    return Kifu.reader().withFormat(format).games(bytes).stream()
        .<Object>map(game -> game.isOk() ? game.record() : "refused")
        .toList();
  }

  @ParameterizedTest
  @EnumSource
  void joiningFilesGivesTheGamesOfEach(Format format) {
    for (int seed = 0; seed < ROUNDS; seed++) {
      Random random = new Random(seed);
      List<byte[]> files = Stream.generate(() -> file(format, random)).limit(4).toList();
      assertWithMessage("seed %s", seed)
          .that(games(format, join(files)))
          .isEqualTo(files.stream().flatMap(file -> games(format, file).stream()).toList());
    }
  }

  @ParameterizedTest
  @EnumSource
  void aFileThatIsCutShortCostsNoOther(Format format) {
    for (int seed = 0; seed < ROUNDS; seed++) {
      Random random = new Random(seed);
      List<byte[]> files = new ArrayList<>();
      for (int i = 0; i < 5; i++) {
        files.add(i % 2 == 0 ? file(format, random) : cutShort(format, random));
      }
      List<Object> joined = games(format, join(files));
      assertWithMessage("seed %s", seed).that(joined).hasSize(files.size());
      for (int i = 0; i < files.size(); i += 2) {
        assertWithMessage("seed %s, file %s", seed, i)
            .that(List.of(joined.get(i)))
            .isEqualTo(games(format, files.get(i)));
      }
    }
  }

  @ParameterizedTest
  @EnumSource
  void oneCoreManyCoresAndAStreamGiveTheSame(Format format) {
    Random random = new Random(format.ordinal());
    List<byte[]> files = new ArrayList<>();
    for (int size = 0; size < 1 << 20; size += files.get(files.size() - 1).length) {
      byte[] file = file(format, random);
      files.add(random.nextInt(5) == 0 ? Arrays.copyOf(file, random.nextInt(file.length)) : file);
    }
    byte[] bytes = join(files);
    KifuReader reader = Kifu.reader().withFormat(format);
    List<List<Object>> expected = reader.games(bytes).stream().map(this::describe).toList();
    assertThat(expected.size()).isGreaterThan(files.size() / 2);
    List<List<Object>> found = new ArrayList<>();
    reader
        .games(trickle(bytes, random), "<input>")
        .mapInParallel(this::describe)
        .forEachRemaining(found::add);
    assertThat(found.equals(expected)).isTrue();
  }

  private List<Object> describe(ReadResult game) {
    return List.of(
        game.number(), game.isLast(), game.diagnostics(), game.isOk() ? game.record() : "refused");
  }

  /** Gives a few bytes a call, as a pipe does. */
  private static InputStream trickle(byte[] bytes, Random random) {
    return new ByteArrayInputStream(bytes) {
      @Override
      public synchronized int read(byte[] array, int start, int length) {
        return super.read(array, start, Math.min(length, 1 + random.nextInt(300)));
      }
    };
  }

  @ParameterizedTest
  @ValueSource(strings = {"\n", "\r\n", "\r"})
  void aMessageHasTheLineAndColumnOfTheWholeFile(String lineEnd) {
    String text = "(;C[甲\n])\n\n(;C[乙])(;B[zz])".replace("\n", lineEnd);
    Diagnostic warning = Kifu.reader().games(text).stream().toList().get(2).diagnostics().get(0);
    assertThat(List.of(warning.line(), warning.column())).containsExactly(4, 10).inOrder();
  }

  @Test
  void aMissingParenthesisAndAFarSpareOneSwallowNoGames() {
    List<String> games = new ArrayList<>(Collections.nCopies(100, "(;GM[1]FF[4];B[pd];W[dd])"));
    games.set(1, "(;GM[1]FF[4];B[pd];W[dd]");
    games.set(98, games.get(98) + ")");
    assertThat(Records.movesOfEachGame(String.join("\n", games)))
        .isEqualTo(Collections.nCopies(100, "B[pd] W[dd]"));
  }

  @ParameterizedTest
  @CsvSource({
    "KIF,'先手:甲\n後手:乙\n1 ７六歩(77)\n*%s\n2 投了\n'",
    "KI2,'先手：甲\n７六歩 ３四歩\n*%s\n'",
    "CSA,'PI\n+\n+7776FU\n''*%s\n'"
  })
  void aCollectionMayBeFarLargerThanTheSizeLimit(Format format, String game) {
    byte[] bytes = game.formatted("x".repeat(5000)).repeat(3000).getBytes(UTF_8);
    KifuReader reader = Kifu.reader().withLimits(Limits.DEFAULT.withGameSize(6000));
    Games games = reader.games(new ByteArrayInputStream(bytes), "a." + format.id());
    assertThat(games.stream().filter(ReadResult::isOk).count()).isEqualTo(3000);
  }

  @Test
  void aGameFarPastTheSizeLimitCostsNoOther() {
    String text = "(;B[aa])\n(;C[" + "line (x)\n".repeat(3_000_000) + "])\n(;B[zz])";
    List<ReadResult> games =
        Kifu.reader()
            .withLimits(Limits.DEFAULT.withGameSize(100))
            .games(new ByteArrayInputStream(text.getBytes(UTF_8)), "a.sgf")
            .stream()
            .toList();
    assertThat(games.stream().map(ReadResult::isOk)).containsExactly(true, false, true).inOrder();
    assertThat(games.get(2).diagnostics().get(0).line()).isEqualTo(3_000_003);
  }

  @Test
  void aBadFirstGameWithANulCostsNoOtherButAPictureGetsOneMessage() {
    byte[] games = "PI\n+\n+5554FU\n\0\n/\nPI\n+\n+7776FU\n".getBytes(UTF_8);
    assertThat(games(Format.CSA, games).get(1)).isInstanceOf(GameRecord.class);
    assertThat(games(Format.USI, "GIF\0\n".repeat(50).getBytes(UTF_8))).containsExactly("refused");
  }
}
