package io.github.kifukit.internal.dialect.analysis;

import io.github.kifukit.game.Analysis;
import org.jspecify.annotations.Nullable;

/** What a line of a shogi comment says before any moves. */
sealed interface Head {
  /**
   * A whole search.
   *
   * @param engineNumber refers to an {@link Engine}
   * @param saysMore whether the line has details that are not among the figures
   */
  record Search(Kind kind, Analysis figures, @Nullable Integer engineNumber, boolean saysMore)
      implements Head {}

  /** The kinds of search that are treated apart. */
  enum Kind {
    USUAL,
    /** ShogiGUI's 対局: the search by which a player chose the move. */
    PLAYED,
    /** A report that calls itself 候補2 or a later one, and so goes with the search above it. */
    RUNNER_UP,
    /** ShogiGUI's 候補手, which is often about the position before the move. */
    ALTERNATIVE,
    /** A number and moves, which a file of CSA also holds as the evaluation. */
    CSA
  }

  /**
   * One part of a search that takes several lines.
   *
   * @param later whether it belongs to later analysis, rather than to a player's search
   */
  record Field(boolean later, Analysis part) implements Head {}

  /** The name of an engine that searches refer to by number. */
  record Engine(int number, String name) implements Head {}

  /** Text without figures. */
  enum Words implements Head {
    /** A score put into words, such as 互角. */
    SITUATION,
    PROSE
  }
}
