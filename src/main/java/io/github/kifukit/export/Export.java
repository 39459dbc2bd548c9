package io.github.kifukit.export;

import io.github.kifukit.ReadResult;
import io.github.kifukit.batch.Job;
import io.github.kifukit.batch.Output;
import io.github.kifukit.internal.fields.GameView;
import io.github.kifukit.opening.Openings;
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
 * @param openings the definitions for {@link Rows#GAMES_WITH_OPENINGS}; null for the built-in ones
 */
public record Export(Rows rows, TableFormat format, @Nullable Openings openings) implements Job {
  /** Rows take a hundred times the room of their moves, so a freak game is written in pieces. */
  private static final int ROWS_AT_ONCE = 1000;

  /** Uses the built-in definitions, if the rows name openings. */
  public Export(Rows rows, TableFormat format) {
    this(rows, format, null);
  }

  @Override
  public Optional<byte[]> head() {
    return Optional.of(format.head(rows.columns()));
  }

  @Override
  public Output apply(ReadResult game, Place place) {
    return Output.of(
        format.name().toLowerCase(Locale.ROOT),
        out -> {
          GameView view = new GameView(place.input().name(), game);
          Iterator<List<@Nullable Object>> all =
              rows.of(openings == null ? view : view.namedBy(openings)).iterator();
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
