package io.github.kifukit.internal.fields.template;

import static java.util.Objects.requireNonNullElse;

import io.github.kifukit.game.Color;
import io.github.kifukit.go.GoPositionView;
import io.github.kifukit.internal.draw.HandColumn;
import io.github.kifukit.internal.draw.Window;
import io.github.kifukit.internal.fields.Fields;
import io.github.kifukit.internal.fields.View;
import io.github.kifukit.internal.write.Digits;
import io.github.kifukit.shogi.PieceType;
import io.github.kifukit.shogi.Position;
import io.github.kifukit.shogi.PositionView;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Each side's pieces in hand in a position of shogi, or in Go the stones that it has captured. */
record Hands(@Nullable Position shogi, int capturedByBlack, int capturedByWhite) {
  static final Fields<Hands> FIELDS =
      new Fields<Hands>()
          .with("black", hands -> hands.heldBy(Color.BLACK))
          .with("white", hands -> hands.heldBy(Color.WHITE));

  /** Go's prisoners have no piece. */
  private record Held(@Nullable String piece, int count) {}

  private static final Fields<Held> HELD =
      new Fields<Held>()
          .with("piece", Held::piece)
          .with("count", Held::count)
          .writtenAs(held -> requireNonNullElse(held.piece, "").concat(Digits.plain(held.count)));

  record Drawn(Color side, HandColumn column) {}

  static final Fields<Drawn> DRAWN =
      new Fields<Drawn>()
          .with("side", Drawn::side)
          .with("size", drawn -> drawn.column.size())
          .with("step", drawn -> drawn.column.step())
          .with("letters", drawn -> drawn.column.letters());

  static Hands of(PositionView position) {
    return new Hands(position.position(), 0, 0);
  }

  static Hands of(GoPositionView position) {
    return new Hands(null, position.capturedBy(Color.BLACK), position.capturedBy(Color.WHITE));
  }

  /** Returns a mover's hand in shogi, or without one both, as a picture has them. */
  List<Drawn> drawn(Optional<Color> mover) {
    if (shogi == null) {
      return List.of();
    }
    return mover.isEmpty()
        ? List.of(drawn(shogi, Color.BLACK), drawn(shogi, Color.WHITE))
        : List.of(drawn(shogi, mover.get()));
  }

  private static Drawn drawn(Position position, Color side) {
    return new Drawn(side, HandColumn.of(position, side, Window.SHOGI.rows()));
  }

  private List<View<Held>> heldBy(Color color) {
    if (shogi == null) {
      return List.of(
          HELD.of(new Held(null, color == Color.BLACK ? capturedByBlack : capturedByWhite)));
    }
    List<View<Held>> hand = new ArrayList<>();
    for (PieceType type : PieceType.IN_HAND) {
      int count = shogi.inHand(color, type);
      if (count > 0) {
        hand.add(HELD.of(new Held(type.japanese(), count)));
      }
    }
    return hand;
  }
}
