package io.github.kifukit.bench;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.sun.management.ThreadMXBean;
import io.github.kifukit.BoardPicture;
import io.github.kifukit.Format;
import io.github.kifukit.Kifu;
import io.github.kifukit.game.Color;
import io.github.kifukit.go.GoMove;
import io.github.kifukit.go.Point;
import io.github.kifukit.record.GameBuilder;
import io.github.kifukit.record.GameRecord;
import io.github.kifukit.record.OpeningBook;
import java.lang.management.ManagementFactory;
import java.lang.ref.Reference;
import java.time.Duration;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.function.Consumer;
import java.util.function.IntFunction;

/** Prints what ten times the input costs, for each shape of input, and what a move weighs. */
public final class Shapes {
  private static final int SMALL = 5_000;
  private static final List<String> STEPS = List.of("5i5h", "5a5b", "5h5i", "5b5a");

  private record Cost(long nanos, long bytes) {}

  private Shapes() {}

  public static void main(String[] args) {
    System.out.println("\n| Shape | Time | Memory allocated |\n|---|--:|--:|");
    for (Format format : List.of(Format.KIF, Format.KI2, Format.SGF)) {
      convert(
          format + ", a long game", format, size -> Kifu.toText(longGame(size, format), format));
    }
    convert(
        "KIF, many variations",
        Format.KIF,
        size -> "1 ７六歩(77)\n" + "変化：1手\n1 ２六歩(27)\n".repeat(size));
    convert("SGF, many variations", Format.SGF, size -> "(;" + "(;B[aa])".repeat(size) + ")");
    convert(
        "SGF, deep nesting",
        Format.SGF,
        size -> "(;" + "(;B[aa]".repeat(size) + ")(;W[bb])".repeat(size) + ")");
    convert("KIF, a huge comment", Format.KIF, size -> "1 ７六歩(77)\n" + "*長い長い注釈\n".repeat(size));
    convert(
        "SGF, a huge comment",
        Format.SGF,
        size -> "(;C[" + "a long [comment\\]\n".repeat(size) + "])");
    convert("SGF, many games", Format.SGF, size -> "(;B[aa];W[bb])\n".repeat(size));
    convert("SGF, full of warnings", Format.SGF, size -> "(;" + ";B[zz] -".repeat(size) + ")");
    use("Cursor", game -> game.cursor().toEnd().shogiPosition());
    use("Editing", game -> game.edit().toEnd().promoteToMainLine().comment("end").build());
    use("Merging", game -> new OpeningBook().add(game).add(game).build());
    use("Showing", game -> BoardPicture.of(game, game.cursor().toEnd().node()).toSvg());
    for (Format format : List.of(Format.KIF, Format.SGF)) {
      System.out.printf(
          Locale.ROOT, "%n%s: %.0f bytes of heap a plain move", format, heapPerMove(format));
    }
    System.out.println();
  }

  private static GameRecord longGame(int moves, Format format) {
    GameBuilder game = format == Format.SGF ? GameRecord.go(19) : GameRecord.shogi();
    for (int i = 0; i < moves; i++) {
      if (format == Format.SGF) {
        game.transcribe(GoMove.of(Color.values()[i % 2], new Point(i % 19, i / 19 % 19)));
      } else {
        game.play(STEPS.get(i % 4)).time(Duration.ofSeconds(1));
      }
    }
    return game.build();
  }

  private static void convert(String shape, Format format, IntFunction<String> text) {
    row(
        shape,
        size -> {
          byte[] bytes = text.apply(size).getBytes(UTF_8);
          return () ->
              Kifu.reader()
                  .withFormat(format)
                  .games(bytes)
                  .forEach(game -> Kifu.toBytes(game.record(), format));
        });
  }

  private static void use(String shape, Consumer<GameRecord> work) {
    row(
        shape,
        size -> {
          // Both sizes exceed the processor's near caches, which would otherwise favour the small
          // one.
          GameRecord game = longGame(10 * size, Format.KIF);
          return () -> work.accept(game);
        });
  }

  private static void row(String shape, IntFunction<Runnable> work) {
    Runnable smallWork = work.apply(SMALL);
    Runnable largeWork = work.apply(10 * SMALL);
    // The first rounds only warm up.
    cost(smallWork, 100);
    cost(largeWork, 10);
    Cost small = cost(smallWork, 100);
    Cost large = cost(largeWork, 15);
    System.out.printf(
        Locale.ROOT,
        "| %s | %.1f× | %.1f× |%n",
        shape,
        (double) large.nanos / small.nanos,
        (double) large.bytes / small.bytes);
  }

  /** Returns the median time of a run, and what the last one allocated. */
  private static Cost cost(Runnable work, int runs) {
    ThreadMXBean threads = (ThreadMXBean) ManagementFactory.getThreadMXBean();
    long[] nanos = new long[runs];
    long bytes = 0;
    for (int i = 0; i < runs; i++) {
      long allocated = threads.getCurrentThreadAllocatedBytes();
      long start = System.nanoTime();
      work.run();
      nanos[i] = System.nanoTime() - start;
      bytes = threads.getCurrentThreadAllocatedBytes() - allocated;
    }
    Arrays.sort(nanos);
    return new Cost(nanos[runs / 2], bytes);
  }

  private static double heapPerMove(Format format) {
    int moves = 500_000;
    byte[] file = Kifu.toBytes(longGame(moves, format), format);
    long before = usedHeap();
    GameRecord record = Kifu.read(file, format);
    try {
      return (double) (usedHeap() - before) / moves;
    } finally {
      Reference.reachabilityFence(record);
      Reference.reachabilityFence(file);
    }
  }

  private static long usedHeap() {
    System.gc();
    return Runtime.getRuntime().totalMemory() - Runtime.getRuntime().freeMemory();
  }
}
