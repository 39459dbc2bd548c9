package io.github.kifukit.internal.cli;

import java.io.IOException;
import java.util.function.Supplier;

/** A subcommand whose options have been filled in. */
interface Action {
  /** Returns the exit status. */
  int run(Console console) throws IOException;

  /** Makes a value from an option. What the library refuses is wrong usage. */
  static <T> T fromUser(Supplier<T> value) {
    try {
      return value.get();
    } catch (IllegalArgumentException refused) {
      throw new WrongUsage(String.valueOf(refused.getMessage()));
    }
  }

  /** Options that are each fine, but do not go together. */
  final class WrongUsage extends RuntimeException {
    private static final long serialVersionUID = 1;

    WrongUsage(String message) {
      super(message);
    }
  }
}
