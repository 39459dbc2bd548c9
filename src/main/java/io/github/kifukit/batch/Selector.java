package io.github.kifukit.batch;

import io.github.kifukit.ReadResult;

/**
 * Chooses among the games of a {@link Batch}, in two stages. {@link #examine} does the hard work,
 * on all cores. Its verdict is then asked in input order, and so may depend on the games before.
 */
@FunctionalInterface
public interface Selector {
  /** Takes every game. */
  Selector ALL = game -> Verdict.TAKE;

  /** Looks at a game that could be read. It is called on any thread, in any order. */
  Verdict examine(ReadResult game);

  /** Returns a selector that asks {@code other} only about the games that this one takes. */
  default Selector and(Selector other) {
    return game -> {
      Verdict first = examine(game);
      Verdict second = first == Verdict.LEAVE ? Verdict.LEAVE : other.examine(game);
      return second == Verdict.LEAVE && (first == Verdict.TAKE || first == Verdict.LEAVE)
          ? Verdict.LEAVE
          : () -> first.takes() && second.takes();
    };
  }

  /** The last word on one game. */
  @FunctionalInterface
  interface Verdict {
    /** Takes the game. */
    Verdict TAKE = () -> true;

    /** Leaves the game out, and spares all further work on it. */
    Verdict LEAVE = () -> false;

    /** Whether the game is taken. It is asked once, in input order, on the caller's thread. */
    boolean takes();

    /** Returns the verdict that does not depend on other games. */
    static Verdict of(boolean takes) {
      return takes ? TAKE : LEAVE;
    }
  }
}
