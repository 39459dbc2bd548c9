package io.github.kifukit.game;

/** How the programs of a format spell the analysis of a shogi game. */
public enum Spelling {
  /** ShogiHome's fields, ShogiGUI's lines and others. JKF and SGF carry the same comments. */
  KIF,
  /** The same, except that {@code **評価値=} is in the view of the side that moved. */
  KI2,
  /** A score and a line, as CSA V3 defines them. */
  CSA
}
