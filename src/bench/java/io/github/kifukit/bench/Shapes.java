package io.github.kifukit.bench;

import com.sun.management.ThreadMXBean;
import io.github.kifukit.BoardPicture;
import io.github.kifukit.Format;
import io.github.kifukit.Kifu;
import io.github.kifukit.book.OpeningBook;
import io.github.kifukit.record.GameRecord;
import io.github.kifukit.record.Start;
import io.github.kifukit.record.Walk;
import io.github.kifukit.testing.WritableFormats;
import java.lang.management.ManagementFactory;
import java.lang.ref.Reference;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.StringJoiner;
import java.util.function.Consumer;
import java.util.function.IntFunction;
import java.util.function.ToLongFunction;
import java.util.stream.Stream;

/** Prints what ten times the input costs, for each shape of input, and what a move weighs. */
public final class Shapes {
  private static final int SMALL = 5_000;
  private static final int ROUNDS = 15;

  private enum Use {
    CURSOR(Shapes::walk),
    EDITING(game -> game.edit().toEnd().promoteToMainLine().comment("end").build()),
    MERGING(game -> new OpeningBook().add(game).add(game).build()),
    SHOWING(game -> BoardPicture.of(game, game.cursor().toEnd().node()).numberedFrom(1).toSvg());

    @SuppressWarnings("ImmutableEnumChecker") // It has no state.
    private final Consumer<GameRecord> work;

    Use(Consumer<GameRecord> work) {
      this.work = work;
    }
  }

  private record Cost(long nanos, long bytes) {}

  private Shapes() {}

  public static void main(String[] args) {
    System.out.println(
        "\n| Time / memory | KIF | KI2 | SGF | CSA | JKF | USI | Cursor | Editing | Merging | Showing |");
    System.out.println(
        "|---" + "|--:".repeat(WritableFormats.ALL.size() + Use.values().length) + "|");
    for (Growth growth : Growth.values()) {
      StringJoiner row = new StringJoiner(" | ", "| ", " |").add(growth.title);
      for (Format format : WritableFormats.ALL) {
        row.add(
            growth.fits(format) ? cell(size -> convert(growth.file(format, size), format)) : "");
      }
      for (Use use : Use.values()) {
        row.add(growth.fitsARecord() ? cell(size -> useBothGames(growth, size, use)) : "");
      }
      System.out.println(row);
    }
    for (Format format : List.of(Format.KIF, Format.SGF)) {
      System.out.printf(
          Locale.ROOT, "%n%s: %.0f bytes of heap a plain move", format, heapPerMove(format));
    }
    System.out.println();
  }

  private static Runnable convert(byte[] file, Format format) {
    return () ->
        Kifu.reader()
            .withFormat(format)
            .games(file)
            .forEach(game -> Kifu.toBytes(game.record(), format));
  }

  private static Runnable useBothGames(Growth growth, int size, Use use) {
    List<GameRecord> games = List.of(growth.record(false, size), growth.record(true, size));
    return () -> games.forEach(use.work);
  }

  /** Asks for the position at every node. */
  private static void walk(GameRecord game) {
    for (Walk walk = game.walk(); walk.hasNext(); ) {
      walk.next();
      Object unused = game.start() instanceof Start.Go ? walk.violation() : walk.shogiPosition();
    }
  }

  /** Ten small inputs take turns, since a single one would stay in the processor's cache. */
  private static String cell(IntFunction<Runnable> work) {
    List<Runnable> small = Stream.generate(() -> work.apply(SMALL)).limit(10).toList();
    Runnable large = work.apply(10 * SMALL);
    List<Cost> tenSmall = new ArrayList<>();
    List<Cost> oneLarge = new ArrayList<>();
    for (int round = 0; round < ROUNDS; round++) {
      tenSmall.add(cost(() -> small.forEach(Runnable::run)));
      oneLarge.add(cost(large));
    }
    return String.format(
        Locale.ROOT,
        "%.1f / %.1f",
        10 * median(oneLarge, Cost::nanos) / median(tenSmall, Cost::nanos),
        10 * median(oneLarge, Cost::bytes) / median(tenSmall, Cost::bytes));
  }

  private static Cost cost(Runnable work) {
    ThreadMXBean threads = (ThreadMXBean) ManagementFactory.getThreadMXBean();
    long allocated = threads.getCurrentThreadAllocatedBytes();
    long start = System.nanoTime();
    work.run();
    return new Cost(
        System.nanoTime() - start, threads.getCurrentThreadAllocatedBytes() - allocated);
  }

  private static double median(List<Cost> costs, ToLongFunction<Cost> part) {
    return costs.stream().mapToLong(part).sorted().toArray()[costs.size() / 2];
  }

  private static double heapPerMove(Format format) {
    int moves = 500_000;
    byte[] file = Growth.LONG_GAME.file(format, moves);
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
