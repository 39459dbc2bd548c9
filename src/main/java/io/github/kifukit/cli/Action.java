package io.github.kifukit.cli;

import java.io.IOException;

/** A subcommand whose options have been filled in. */
interface Action {
  /** Returns the exit status. */
  int run(Console console) throws IOException;

  /** Options that are each fine, but do not go together. */
  final class WrongUsage extends RuntimeException {
    private static final long serialVersionUID = 1;

    WrongUsage(String message) {
      super(message);
    }
  }
}
