package io.github.kifukit.internal.cli;

import io.github.kifukit.ReadResult;
import io.github.kifukit.batch.Input;

/**
 * One way in which {@code kifu find} or {@code mistakes} reports the games that it has selected.
 *
 * @param <T> what it needs of a game
 */
interface Finding<T> {
  /** Looks at a game, on any thread. */
  T examine(Input input, ReadResult game);

  /** Takes the next game, in input order. */
  void add(T game);

  /** Prints what is left to print. */
  void finish();
}
