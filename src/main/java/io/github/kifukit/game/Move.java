package io.github.kifukit.game;

import java.io.Serializable;

/** A move of any game: a {@code ShogiMove}, a {@code GoMove} or a {@link PlainMove}. */
public interface Move extends Serializable {
  /** Returns the side that moves. */
  Color color();

  /** Returns the short form: USI for shogi ({@code 7g7f}), otherwise {@code B[pd]}. */
  String notation();
}
