package io.github.kifukit.shogi;

/** A rule that a move breaks although it can be carried out. */
public enum Violation {
  WRONG_WAY("the piece does not move that way"),
  PROMOTION_OUTSIDE_ZONE("it promotes outside the promotion zone"),
  DEAD_PIECE("the piece could never move again"),
  TWO_PAWNS("it puts a second pawn on the file"),
  KING_IN_CHECK("it leaves the king in check"),
  PAWN_DROP_MATE("it mates with a dropped pawn");

  private final String reason;

  Violation(String reason) {
    this.reason = reason;
  }

  /** Returns why the move is illegal, such as "it leaves the king in check". */
  public String reason() {
    return reason;
  }
}
