package io.github.kifukit.export;

import io.github.kifukit.ReadResult;
import io.github.kifukit.batch.Job;
import io.github.kifukit.batch.Output;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * The job of writing games as a table. A game that cannot be read has no rows.
 *
 * @param rows what a row stands for
 * @param format how the table is written
 */
public record Export(Rows rows, TableFormat format) implements Job {
  /** Rows take a hundred times the room of their moves, so a freak game is written in pieces. */
  private static final int ROWS_AT_ONCE = 1000;

  @Override
  public Optional<byte[]> head() {
    return Optional.of(format.head(rows.columns()));
  }

  @Override
  public Output apply(ReadResult game, Place place) {
    return Output.of(
        format.name().toLowerCase(Locale.ROOT),
        out -> {
          Iterator<List<@Nullable Object>> all = rows.of(place.input().name(), game).iterator();
          while (all.hasNext()) {
            out.write(nextLines(all));
          }
        });
  }

  private byte[] nextLines(Iterator<List<@Nullable Object>> all) {
    List<List<@Nullable Object>> some = new ArrayList<>();
    while (some.size() < ROWS_AT_ONCE && all.hasNext()) {
      some.add(all.next());
    }
    return format.lines(rows.columns(), some);
  }
}
