package io.github.kifukit.go;

import io.github.kifukit.game.Color;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** An immutable Go position. Two are equal if stones, prisoners, side to move and ko all are. */
public final class GoPosition extends GoPositionView {
  private final Color sideToMove;
  private final int capturedByBlack;
  private final int capturedByWhite;
  private final @Nullable Point ko;
  private final GoRules rules;

  GoPosition(GoPositionView original) {
    super(original);
    sideToMove = original.sideToMove();
    capturedByBlack = original.capturedBy(Color.BLACK);
    capturedByWhite = original.capturedBy(Color.WHITE);
    ko = original.ko().orElse(null);
    rules = original.rules();
  }

  @Override
  GoRules rules() {
    return rules;
  }

  @Override
  public List<GoMove> legalMoves() {
    return new GoBoard(this).legalMoves();
  }

  @Override
  public int capturedBy(Color color) {
    return color == Color.BLACK ? capturedByBlack : capturedByWhite;
  }

  @Override
  public Color sideToMove() {
    return sideToMove;
  }

  @Override
  public Optional<Point> ko() {
    return Optional.ofNullable(ko);
  }

  @Override
  public GoPosition position() {
    return this;
  }

  /** Whether board and stones are the same, whatever the prisoners and the side to move. */
  public boolean hasStonesOf(GoPositionView other) {
    return size.equals(other.size) && Arrays.equals(cells, other.cells);
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof GoPosition that
        && hasStonesOf(that)
        && sideToMove == that.sideToMove
        && capturedByBlack == that.capturedByBlack
        && capturedByWhite == that.capturedByWhite
        && Objects.equals(ko, that.ko);
  }

  @Override
  public int hashCode() {
    return Arrays.hashCode(cells);
  }
}
