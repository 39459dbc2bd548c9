package io.github.kifukit.internal.read.usi;

import org.jspecify.annotations.Nullable;

/** What one part of a USI line says: the value of its parse tree. */
sealed interface UsiPart {
  /** All before the moves. Without a SFEN, the game starts from the even position. */
  record Opening(int offset, @Nullable String sfen) implements UsiPart {}

  /** 7g7f. Which piece moves depends on the position. */
  record Move(int offset, String usi) implements UsiPart {}

  record Ending(int offset, String word) implements UsiPart {}
}
