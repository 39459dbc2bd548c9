package io.github.kifukit;

import static com.google.common.truth.Truth.assertThat;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertThrows;

import io.github.kifukit.diagnostic.Limits;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.SequenceInputStream;
import java.io.UncheckedIOException;
import java.nio.charset.Charset;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import org.junit.jupiter.api.Test;

/** A large collection gives the same results on many threads as on one. */
class ParallelReadingTest {
  private static final String FILLER = "手".repeat(300);
  private static final String GO = "(;GM[1]PB[%d]C[" + FILLER + "]\n;B[pd];W[dd]%s)\n";
  private static final String KIF = "先手：%d\n手数----指手--\n1 ７六歩(77)\n*" + FILLER + "\n%s";
  private static final String CSA = "V2.2\nN+%d\nPI\n+\n+7776FU\n'*" + FILLER + "\n%s/\n";

  private final Set<Thread> threads = ConcurrentHashMap.newKeySet();

  /** Returns 4,000 games, each with one of the endings. */
  private static String collection(String game, String... endings) {
    Random random = new Random(1);
    StringBuilder text = new StringBuilder();
    for (int i = 0; i < 4000; i++) {
      text.append(game.formatted(i, endings[random.nextInt(endings.length)]));
    }
    return text.toString();
  }

  private List<Object> describe(ReadResult game) {
    threads.add(Thread.currentThread());
    return List.of(
        game.number(),
        game.isLast(),
        game.encoding(),
        game.isFaithful(),
        game.diagnostics(),
        game.isOk() ? game.record() : "refused");
  }

  private int assertSame(KifuReader reader, byte[] bytes) {
    List<List<Object>> expected = reader.games(bytes).stream().map(this::describe).toList();
    List<List<Object>> found = new ArrayList<>();
    reader.games(bytes).mapInParallel(this::describe).forEachRemaining(found::add);
    assertThat(found.size()).isEqualTo(expected.size());
    for (int i = 0; i < found.size(); i++) {
      assertThat(found.get(i)).isEqualTo(expected.get(i));
    }
    return found.size();
  }

  private void assertSameOnSeveralThreads(String text, Charset charset) {
    assertThat(assertSame(Kifu.reader().checkingRules(), text.getBytes(charset))).isEqualTo(4000);
    assertThat(threads.size()).isGreaterThan(1);
  }

  @Test
  void goGamesKeepTheirNumbersLinesAndWarnings() {
    assertSameOnSeveralThreads(collection(GO, "", "", ";B[pd]", "junk", "(;B[aa])(;B[bb])"), UTF_8);
  }

  @Test
  void kifGamesInShiftJisKeepTheirErrors() {
    assertSameOnSeveralThreads(
        collection(KIF, "2 投了\n", "2 投了\n", "2 ３四歩(33)\n3 投了\n", "2 ５五角(99)\n3 投了\n"),
        Charset.forName("windows-31j"));
  }

  @Test
  void csaGamesKeepTheEncodingThatTheFileDeclared() {
    assertSameOnSeveralThreads(
        "'CSA encoding=EUC-JP\n" + collection(CSA, "%TORYO\n", "-3334FU\n"),
        Charset.forName("EUC-JP"));
  }

  @Test
  void variationsThatLookLikeGamesStayInTheirGame() {
    String book = "(;GM[1];B[aa]" + collection(GO, "").substring(0, 500_000);
    String closed = book.substring(0, book.lastIndexOf('(')) + ")";
    assertThat(assertSame(Kifu.reader(), closed.getBytes(UTF_8))).isEqualTo(1);
  }

  @Test
  void aLimitThatEndsTheReadingEndsItInAnyPart() {
    String nested = "先手：a\n1 ７六歩(77)\n2 ３四歩(33)\n変化：1手\n1 ２六歩(27)\n2 ８四歩(83)\n変化：2手\n2 ３四歩(33)\n";
    String games = collection(KIF, "2 投了\n");
    Limits usual = Limits.DEFAULT;
    KifuReader reader =
        Kifu.reader().withLimits(new Limits(usual.gameSize(), 1, usual.diagnostics()));
    assertThat(assertSame(reader, (games + nested + games).getBytes(UTF_8))).isAtLeast(4001);
  }

  @Test
  void theGamesBeforeAFailureStillCome() {
    byte[] bytes = collection(GO, "").getBytes(UTF_8);
    int alone = countUntilFailure(Kifu.reader().games(failingAfter(bytes), "a.sgf").iterator());
    Games games = Kifu.reader().games(failingAfter(bytes), "a.sgf");
    assertThat(countUntilFailure(games.mapInParallel(game -> game))).isEqualTo(alone);
    assertThat(alone).isGreaterThan(2000);
  }

  private static int countUntilFailure(Iterator<ReadResult> games) {
    List<ReadResult> read = new ArrayList<>();
    assertThrows(UncheckedIOException.class, () -> games.forEachRemaining(read::add));
    return read.size();
  }

  @SuppressWarnings("InputStreamSlowMultibyteRead")
  private static InputStream failingAfter(byte[] bytes) {
    return new SequenceInputStream(
        new ByteArrayInputStream(bytes),
        new InputStream() {
          @Override
          public int read() throws IOException {
            throw new IOException("the disk is gone");
          }
        });
  }
}
