package io.github.kifukit.batch;

import static java.util.Objects.requireNonNull;

import io.github.kifukit.ReadResult;
import io.github.kifukit.diagnostic.ReadException;
import io.github.kifukit.record.GameRecord;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** One game of a {@link Batch}, good or bad, or an input that could not be read to its end. */
public final class BatchResult {
  private final String name;
  private final @Nullable ReadResult game;
  private final @Nullable IOException failure;

  BatchResult(Input input, @Nullable ReadResult game, @Nullable IOException failure) {
    this.name = input.name();
    this.game = game;
    this.failure = failure;
  }

  /** Returns the name of the input; {@code games.zip/a.kif} for an entry of an archive. */
  public String name() {
    return name;
  }

  /** Whether there is a {@link #record}. */
  public boolean isOk() {
    return game != null && game.isOk();
  }

  /**
   * Returns the game.
   *
   * @throws ReadException if the game is bad
   * @throws UncheckedIOException if the input failed
   */
  public GameRecord record() {
    if (game == null) {
      throw new UncheckedIOException(toString(), requireNonNull(failure));
    }
    return game.record();
  }

  /** Returns the game with its number, format and diagnostics, unless the input failed. */
  public Optional<ReadResult> game() {
    return Optional.ofNullable(game);
  }

  /** Returns why the input could not be opened, or read any further. */
  public Optional<IOException> failure() {
    return Optional.ofNullable(failure);
  }

  /** Returns the name and the game's number, or else what went wrong. */
  @Override
  public String toString() {
    if (game == null) {
      return name() + ": " + requireNonNull(failure).getMessage();
    }
    return game.isOk()
        ? name() + " #" + game.number()
        : new ReadException(game.diagnostics()).error().toString();
  }
}
