package io.github.kifukit.internal.fields.template;

import static java.util.Objects.requireNonNullElse;

import io.github.kifukit.game.Color;
import io.github.kifukit.go.GoPositionView;
import io.github.kifukit.internal.fields.Fields;
import io.github.kifukit.internal.fields.View;
import io.github.kifukit.internal.write.Digits;
import io.github.kifukit.shogi.PieceType;
import io.github.kifukit.shogi.PositionView;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Each side's pieces in hand, or in Go the stones that it has captured. */
record Hands(List<View<Held>> black, List<View<Held>> white) {
  static final Fields<Hands> FIELDS =
      new Fields<Hands>().with("black", Hands::black).with("white", Hands::white);

  /** Go's prisoners have no piece. */
  record Held(@Nullable String piece, int count) {}

  private static final Fields<Held> HELD =
      new Fields<Held>()
          .with("piece", Held::piece)
          .with("count", Held::count)
          .writtenAs(held -> requireNonNullElse(held.piece, "").concat(Digits.plain(held.count)));

  static Hands of(PositionView position) {
    return new Hands(hand(position, Color.BLACK), hand(position, Color.WHITE));
  }

  private static List<View<Held>> hand(PositionView position, Color color) {
    List<View<Held>> hand = new ArrayList<>();
    for (int i = 0; i < PieceType.IN_HAND.size(); i++) {
      PieceType type = PieceType.IN_HAND.get(i);
      int count = position.inHand(color, type);
      if (count > 0) {
        hand.add(HELD.of(new Held(type.japanese(), count)));
      }
    }
    return hand;
  }

  static Hands of(GoPositionView position) {
    return new Hands(
        List.of(HELD.of(new Held(null, position.capturedBy(Color.BLACK)))),
        List.of(HELD.of(new Held(null, position.capturedBy(Color.WHITE)))));
  }
}
