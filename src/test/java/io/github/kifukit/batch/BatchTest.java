package io.github.kifukit.batch;

import static com.google.common.truth.Truth.assertThat;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertThrows;

import io.github.kifukit.batch.Selector.Verdict;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.Semaphore;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicLong;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class BatchTest {
  @TempDir Path folder;
  private final CountDownLatch closed = new CountDownLatch(1);

  private static Inputs text(String name, String text) {
    return Inputs.of(name, new ByteArrayInputStream(text.getBytes(UTF_8)));
  }

  @Test
  void theStreamHasGoodGamesBadGamesAndFailedInputsInOrder() throws IOException {
    Path usi =
        Files.writeString(folder.resolve("a.usi"), "startpos moves 5e5d\nstartpos moves 7g7f\n");
    try (Stream<BatchResult> stream = Batch.stream(folder.resolve("missing.kif"), usi)) {
      List<BatchResult> results = stream.toList();
      assertThat(results.stream().map(BatchResult::isOk))
          .containsExactly(false, false, true)
          .inOrder();
      assertThrows(UncheckedIOException.class, results.get(0)::record);
      assertThat(results.get(1).game().get().diagnostics()).hasSize(1);
      assertThat(results.get(2).record().moves().toString()).isEqualTo("[7g7f]");
    }
  }

  @Test
  void aSelectorsOrderedStageSeesOnlyWhatEarlierSelectorsTook() {
    Set<String> seen = new HashSet<>();
    Selector hasMoves = game -> Verdict.of(!game.record().moves().isEmpty());
    Selector firstOfItsPlayer = game -> () -> seen.add(game.record().info().black().get());
    Inputs inputs =
        Inputs.concat(
            List.of(
                text("a", "(;PB[x])(;PB[y];B[aa])"), text("b", "(;PB[y];B[bb])(;PB[x];B[cc])")));
    try (Stream<BatchResult> results =
        Batch.of(inputs).selecting(hasMoves).selecting(firstOfItsPlayer).stream()) {
      assertThat(results.map(String::valueOf)).containsExactly("a #2", "b #2").inOrder();
    }
  }

  @Test
  void aSlowGameIsHandedOverBeforeTheNextOfItsFileIsDone() {
    Semaphore handedOver = new Semaphore(1);
    Selector slow =
        game -> {
          try {
            Thread.sleep(100);
            return Verdict.of(handedOver.tryAcquire(10, TimeUnit.SECONDS));
          } catch (InterruptedException e) {
            throw new AssertionError(e);
          }
        };
    try (Stream<BatchResult> results =
        Batch.of(text("a", "(;B[aa])".repeat(3))).selecting(slow).stream()) {
      assertThat(results.peek(result -> handedOver.release()).toList()).hasSize(3);
    }
  }

  @Test
  void theWorkersWaitForASlowCallerAndStopWhenItCloses() throws InterruptedException {
    byte[] game = ("(;C[" + "x".repeat(1 << 20) + "])").getBytes(UTF_8);
    AtomicLong read = new AtomicLong();
    List<Inputs> endless =
        Stream.generate(() -> Inputs.of("a.sgf", repeating(game, read))).limit(2).toList();
    try (Stream<BatchResult> results = Batch.of(Inputs.concat(endless)).stream()) {
      assertThat(results.iterator().next().isOk()).isTrue();
      List<Thread> workers =
          Thread.getAllStackTraces().keySet().stream()
              .filter(thread -> thread.getName().equals("kifukit-worker"))
              .toList();
      while (workers.stream().anyMatch(BatchTest::isBusy)) {
        Thread.sleep(10);
      }
      assertThat(read.get()).isLessThan(Runtime.getRuntime().maxMemory() / 64 + 8L * game.length);
    }
    assertThat(closed.await(1, TimeUnit.MINUTES)).isTrue();
  }

  private static boolean isBusy(Thread worker) {
    return worker.getState() == Thread.State.RUNNABLE || worker.getState() == Thread.State.BLOCKED;
  }

  private InputStream repeating(byte[] bytes, AtomicLong count) {
    return new InputStream() {
      private int position;

      @Override
      public void close() {
        closed.countDown();
      }

      @Override
      public int read() {
        throw new AssertionError("read in blocks");
      }

      @Override
      public int read(byte[] into, int start, int length) {
        int taken = Math.min(length, bytes.length - position);
        System.arraycopy(bytes, position, into, start, taken);
        position = (position + taken) % bytes.length;
        count.addAndGet(taken);
        return taken;
      }
    };
  }
}
