package io.github.kifukit;

import static com.google.common.truth.Truth.assertThat;
import static io.github.kifukit.testing.Records.sgf;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertThrows;

import io.github.kifukit.book.OpeningBook;
import io.github.kifukit.diagnostic.Diagnostic;
import io.github.kifukit.diagnostic.Limits;
import io.github.kifukit.diagnostic.ReadException;
import io.github.kifukit.record.GameBuilder;
import io.github.kifukit.record.GameRecord;
import io.github.kifukit.testing.RandomGames;
import io.github.kifukit.testing.WritableFormats;
import java.io.ByteArrayInputStream;
import java.io.InputStream;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.FutureTask;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** Past a limit, a refusal that names it; below it, no recursion and no shared state. */
class LimitsTest {
  private static void onSmallStack(Runnable work) throws Exception {
    FutureTask<Void> task = new FutureTask<>(work, null);
    new Thread(null, task, "small stack", 256 << 10).start();
    task.get();
  }

  /** The kings step to and fro; with {@code nested}, each move is a variation of the one before. */
  private static GameRecord shuffle(int moves, boolean nested) {
    List<String> steps = List.of("5i5h", "5a5b", "5h5i", "5b5a");
    GameBuilder game = GameRecord.shogi();
    for (int i = 0; i < moves; i++) {
      if (nested) {
        game.resign().back();
      }
      game.play(steps.get(i % 4));
    }
    return game.resign().build();
  }

  @ParameterizedTest
  @EnumSource(names = {"KIF", "KI2", "SGF", "JKF"})
  void deepTreesCostNoStack(Format format) throws Exception {
    onSmallStack(
        () -> {
          GameRecord deep = shuffle(20_000, true);
          GameRecord read = Kifu.read(Kifu.toBytes(deep, format), format);
          assertThat(read.equals(deep)).isTrue();
          assertThat(read.hashCode()).isEqualTo(deep.hashCode());
          assertThat(read.toString()).contains("40002 nodes");
          assertThat(
                  new OpeningBook()
                      .add(read)
                      .add(deep)
                      .build()
                      .edit()
                      .comment("x")
                      .build()
                      .nodes()
                      .count())
              .isEqualTo(40_002);
        });
  }

  @ParameterizedTest
  @WritableFormats
  void longGamesCostNoStack(Format format) throws Exception {
    onSmallStack(
        () ->
            assertThat(Kifu.read(Kifu.toBytes(shuffle(20_000, false), format), format).moves())
                .hasSize(20_000));
  }

  @Test
  void oneSubtreeAMoveIsReadAndShownToTheLimit() throws Exception {
    String nested = "(;" + "(;B[]".repeat(100_000) + ")".repeat(100_001);
    onSmallStack(
        () -> {
          assertThat(sgf(nested).moves()).hasSize(100_000);
          AtomicInteger deepest = new AtomicInteger();
          Kifu.reader()
              .grammarView(new ByteArrayInputStream(nested.getBytes(UTF_8)), "a.sgf")
              .tree(branch -> deepest.accumulateAndGet(branch.depth(), Math::max));
          assertThat(deepest.get()).isGreaterThan(100_000);
        });
    assertThat(assertThrows(ReadException.class, () -> sgf("(;" + nested + ")")))
        .hasMessageThat()
        .contains("nesting limit of 100000");
  }

  @ParameterizedTest
  @EnumSource(names = {"KIF", "KI2", "SGF", "JKF"})
  void theNestingLimitIsAdjustable(Format format) {
    KifuReader reader = Kifu.reader().withLimits(Limits.DEFAULT.withNesting(5));
    assertThat(reader.read(Kifu.toBytes(shuffle(5, true), format)).nodes().count()).isEqualTo(12);
    assertThat(
            assertThrows(
                ReadException.class, () -> reader.read(Kifu.toBytes(shuffle(6, true), format))))
        .hasMessageThat()
        .contains("nesting limit of 5");
  }

  @ParameterizedTest
  @WritableFormats
  void theSizeLimitCountsBytes(Format format) {
    byte[] bytes = Kifu.toBytes(shuffle(50, false), format);
    assertThat(
            Kifu.reader().withLimits(Limits.DEFAULT.withGameSize(bytes.length)).read(bytes).moves())
        .hasSize(50);
    KifuReader tooSmall = Kifu.reader().withLimits(Limits.DEFAULT.withGameSize(bytes.length - 1));
    assertThat(assertThrows(ReadException.class, () -> tooSmall.read(bytes)))
        .hasMessageThat()
        .contains("size limit");
  }

  @Test
  void theSizeLimitIsForAGameAndNotForItsCollection() {
    KifuReader reader = Kifu.reader().withLimits(Limits.DEFAULT.withGameSize(20));
    assertThat(
            reader.games("(;B[aa])(;B[aa])(;C[this game is too long])(;B[aa])").stream()
                .map(ReadResult::isOk)
                .toList())
        .containsExactly(true, true, false, true)
        .inOrder();
  }

  @ParameterizedTest
  @EnumSource(names = {"KIF", "KI2", "SGF", "CSA", "JKF"})
  void aCommentMaySpanManyChunks(Format format) {
    String text = "長い] a\\ é".repeat(300_000) + "😀";
    byte[] file = Kifu.toBytes(GameRecord.shogi().comment(text).play("7g7f").build(), format);
    GameRecord read = Kifu.read(file, format);
    assertThat(read.root().comment().orElseThrow().text().equals(text)).isTrue();
    assertThat(read.moves()).hasSize(1);
  }

  @Test
  void anEndlessInputIsRefused() {
    InputStream endless =
        new InputStream() {
          @Override
          public int read() {
            return '*';
          }

          @Override
          public int read(byte[] bytes, int start, int length) {
            Arrays.fill(bytes, start, start + length, (byte) read());
            return length;
          }
        };
    assertThat(assertThrows(ReadException.class, () -> Kifu.reader().read(endless)))
        .hasMessageThat()
        .contains("size limit of 64 MiB");
  }

  @Test
  void diagnosticsStopAtTheirLimitAndSaySo() {
    List<Diagnostic> warnings =
        Kifu.reader()
            .withLimits(Limits.DEFAULT.withDiagnostics(3))
            .read("(;" + ";B[zz]".repeat(50) + ")")
            .warnings();
    assertThat(warnings).hasSize(4);
    assertThat(warnings.get(3).message()).contains("diagnostics limit of 3");
  }

  @ParameterizedTest
  @WritableFormats
  void sharedReadersAndWritersGiveTheSameResultsFromManyThreads(Format format) throws Exception {
    KifuWriter writer = Kifu.writer(format);
    List<Callable<String>> jobs =
        IntStream.range(0, 200)
            .<Callable<String>>mapToObj(
                seed ->
                    () ->
                        writer.toText(
                            Kifu.reader().read(writer.toBytes(new RandomGames(seed).shogi()))))
            .toList();
    ExecutorService pool = Executors.newFixedThreadPool(8);
    List<Future<String>> results = pool.invokeAll(jobs);
    pool.shutdown();
    for (int i = 0; i < jobs.size(); i++) {
      assertThat(results.get(i).get()).isEqualTo(jobs.get(i).call());
    }
  }
}
