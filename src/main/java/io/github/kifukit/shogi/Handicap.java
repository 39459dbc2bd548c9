package io.github.kifukit.shogi;

import io.github.kifukit.game.Color;
import io.github.kifukit.internal.text.Japanese;
import java.util.Arrays;
import java.util.Optional;

/** The start positions that have names. With a handicap, white gives the pieces and moves first. */
public enum Handicap {
  EVEN("平手", "lnsgkgsnl/1r5b1"),
  LANCE("香落ち", "lnsgkgsn1/1r5b1"),
  RIGHT_LANCE("右香落ち", "1nsgkgsnl/1r5b1"),
  BISHOP("角落ち", "lnsgkgsnl/1r7"),
  ROOK("飛車落ち", "lnsgkgsnl/7b1"),
  ROOK_AND_LANCE("飛香落ち", "lnsgkgsn1/7b1"),
  TWO_PIECES("二枚落ち", "lnsgkgsnl/9"),
  THREE_PIECES("三枚落ち", "lnsgkgsn1/9"),
  FOUR_PIECES("四枚落ち", "1nsgkgsn1/9"),
  FIVE_PIECES("五枚落ち", "2sgkgsn1/9"),
  LEFT_FIVE_PIECES("左五枚落ち", "1nsgkgs2/9"),
  SIX_PIECES("六枚落ち", "2sgkgs2/9"),
  LEFT_SEVEN_PIECES("左七枚落ち", "2sgkg3/9"),
  RIGHT_SEVEN_PIECES("右七枚落ち", "3gkgs2/9"),
  EIGHT_PIECES("八枚落ち", "3gkg3/9"),
  TEN_PIECES("十枚落ち", "4k4/9");

  private static final Handicap[] ALL = values();

  private final String japanese;

  @SuppressWarnings("ImmutableEnumChecker") // A position never changes its arrays.
  private final Position position;

  Handicap(String japanese, String whitesRanks) {
    this.japanese = japanese;
    PositionBuilder start = Position.builder();
    Sfen.readBoard(whitesRanks + "/ppppppppp/9/9/9/PPPPPPPPP/1B5R1/LNSGKGSNL", start);
    this.position = start.sideToMove(ordinal() == 0 ? Color.BLACK : Color.WHITE).build();
  }

  /** Finds a handicap by its name, also when written without ち or with digits, like 2枚落. */
  public static Optional<Handicap> named(String name) {
    for (Handicap handicap : ALL) {
      if (handicap.japanese.equals(name)) {
        return Optional.of(handicap);
      }
    }
    String usual = usualSpelling(name);
    return Arrays.stream(ALL).filter(handicap -> handicap.japanese.equals(usual)).findFirst();
  }

  private static String usualSpelling(String name) {
    String usual = Japanese.narrow(name);
    for (int pieces = 2; pieces <= 10; pieces++) {
      usual = usual.replace(Integer.toString(pieces), Japanese.numeral(pieces));
    }
    return (usual.endsWith("落") ? usual + "ち" : usual)
        .replace("飛落", "飛車落")
        .replace("左香", "香")
        .replace("平手戦", "平手");
  }

  /** Finds the handicap that starts from a position, whatever its move number. */
  public static Optional<Handicap> of(Position position) {
    for (Handicap handicap : ALL) {
      if (handicap.position.isSameAs(position)) {
        return Optional.of(handicap);
      }
    }
    return Optional.empty();
  }

  /** Returns the name that follows 手合割. */
  public String japanese() {
    return japanese;
  }

  /** Returns the start position. */
  public Position position() {
    return position;
  }
}
