package io.github.kifukit.batch;

import static com.google.common.truth.Truth.assertThat;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertThrows;

import io.github.kifukit.ReadResult;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.atomic.AtomicLong;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** A program's own job gets the care that the built-in ones get. */
class JobTest implements Batch.Listener<Outcome> {
  @TempDir Path folder;
  private final List<String> news = new ArrayList<>();

  @Override
  public void game(Input input, Outcome outcome) {
    outcome.file().ifPresent(file -> news.add(file.getFileName().toString()));
  }

  @Override
  public void failed(Input input, IOException cause) {
    news.add(cause.getMessage());
  }

  private static Batch games(int count) {
    byte[] text = "(;B[pd])".repeat(count).getBytes(UTF_8);
    return Batch.of(Inputs.of("a.sgf", new ByteArrayInputStream(text)));
  }

  @Test
  void aGameThatFailsCostsNoOtherItsFile() throws IOException {
    Job job =
        (game, place) -> {
          if (game.number() == 2) {
            throw new IOException("no picture");
          }
          return Output.alone("bin", out -> out.write(game.number()));
        };
    job.run(games(3), Destination.folder(folder, false), this);
    assertThat(news).containsExactly("a-1.bin", "no picture", "a-3.bin").inOrder();
    assertThat(Files.readAllBytes(folder.resolve("a-3.bin"))).isEqualTo(new byte[] {3});
  }

  @Test
  void aJobCanFoldAllGamesIntoTheFootOfAFile() throws IOException {
    List<Integer> numbers = new ArrayList<>();
    Job job =
        new Job() {
          @Override
          public Output apply(ReadResult game, Place place) {
            return Output.of("txt", out -> {}).whenWritten(() -> numbers.add(game.number()));
          }

          @Override
          public void foot(OutputStream out) throws IOException {
            out.write(numbers.toString().getBytes(UTF_8));
          }
        };
    job.run(games(3), Destination.file(folder.resolve("a.txt"), false), this);
    assertThat(Files.readString(folder.resolve("a.txt"))).isEqualTo("[1, 2, 3]");
  }

  @Test
  void noJobReplacesItsInput() throws IOException {
    Path file = Files.writeString(folder.resolve("a.sgf"), "(;B[pd])");
    Job job = (game, place) -> Output.of("sgf", out -> out.write('x'));
    assertThrows(
        IOException.class,
        () -> job.run(Batch.of(Inputs.in(file)), Destination.file(file, true), this));
    assertThat(Files.readString(file)).isEqualTo("(;B[pd])");
  }

  @Test
  void partOfAGameNeverMakesAFile() {
    Job job =
        (game, place) ->
            Output.of(
                "bin",
                out -> {
                  out.write(new byte[1 << 20]);
                  throw new IOException("no more");
                });
    assertThrows(
        IOException.class, () -> job.run(games(1), Destination.folder(folder, false), this));
    assertThat(folder.toFile().list()).isEmpty();
  }

  @Test
  void outputCountsAgainstTheMemoryBudget() throws IOException {
    byte[] piece = new byte[1 << 20];
    long allowed = Runtime.getRuntime().maxMemory() / 16;
    AtomicLong ahead = new AtomicLong();
    AtomicLong most = new AtomicLong();
    Job job =
        (game, place) ->
            Output.of(
                "bin",
                out -> {
                  for (long made = 0; made < allowed; made += piece.length) {
                    most.accumulateAndGet(ahead.addAndGet(piece.length), Math::max);
                    out.write(piece);
                  }
                });
    OutputStream counting =
        new OutputStream() {
          @Override
          public void write(int oneByte) {
            ahead.decrementAndGet();
          }

          @Override
          public void write(byte[] bytes, int start, int length) {
            ahead.addAndGet(-length);
          }
        };
    job.run(games(2), Destination.stream(counting), this);
    assertThat(ahead.get()).isEqualTo(0);
    assertThat(most.get()).isLessThan(allowed);
  }
}
