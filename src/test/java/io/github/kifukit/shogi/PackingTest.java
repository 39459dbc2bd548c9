package io.github.kifukit.shogi;

import static com.google.common.truth.Truth.assertThat;
import static org.junit.jupiter.api.Assertions.assertThrows;

import java.util.HashSet;
import java.util.HexFormat;
import java.util.List;
import java.util.Random;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

class PackingTest {
  /** The bytes are those that cshogi 1.0.4 gives. */
  @ParameterizedTest
  @CsvSource({
    "lnsgkgsnl/9/ppppppppp/9/9/9/PPPPPPPPP/1B5R1/LNSGKGSNL w - 1, 59a449210c9742fc1c9b42585e85f0288457213c9b42582e85f8382685303c5e, 59a451220cab44fc2ca744385e89f0488457223ca744385689f858468930bc7e",
    "4k4/9/9/9/9/9/9/9/4K4 b - 1, 58240000000000000000008024499224499294524a6badd55a6bbdf7fe78bc5e, 58240000000000000000008024499224499294524aadb5b6d65a7beffd7afd7e",
    "4k4/+P+L+N+S+B+R3/+p+l+n+s+b+r3/9/9/9/9/9/4K4 w GSNL3Pgsnl2p 1, 5924000000f8fd073ebf8175079c37609c01d9008030ca21e3ac5792244952ef, 5924000000f8fb07bebe81eb066c3b609a01d5008050c621639d57922449d2de",
    "4k4/9/9/9/9/9/9/9/4K4 b RBrb 1, 5824000000000000000000c0e7f7fd4b92244992244929a5b4d65aadb5d67bef, 5824000000000000000000c0e3f3fc4a92244992244929a5d45a6b6badb5f7de",
  })
  void packsAsEnginesDo(String sfen, String hcp, String packedSfen) {
    Position position = Position.fromSfen(sfen);
    HexFormat hex = HexFormat.of();
    assertThat(hex.formatHex(Packing.HCP.pack(position))).isEqualTo(hcp);
    assertThat(hex.formatHex(Packing.PACKED_SFEN.pack(position))).isEqualTo(packedSfen);
    assertThat(Packing.HCP.unpack(hex.parseHex(hcp))).isEqualTo(position);
    assertThat(Packing.PACKED_SFEN.unpack(hex.parseHex(packedSfen))).isEqualTo(position);
  }

  @ParameterizedTest
  @EnumSource
  void randomGamesComeBack(Packing packing) {
    Random random = new Random(1);
    for (Handicap handicap : Handicap.values()) {
      Board board = new Board(handicap.position());
      for (int i = 0; i < 200 && !board.legalMoves().isEmpty(); i++) {
        assertThat(packing.unpack(packing.pack(board)).isSameAs(board.position())).isTrue();
        List<ShogiMove> moves = board.legalMoves();
        ShogiMove move = moves.get(random.nextInt(moves.size()));
        assertThat(packing.unpack((short) packing.pack(move), board)).isEqualTo(move);
        board.play(move);
      }
    }
  }

  @ParameterizedTest
  @EnumSource
  void eachMoveHasOneNumber(Packing packing) {
    Position position = Position.fromSfen("4k4/9/1B7/9/9/9/9/9/4K4 b RGP 1");
    Set<ShogiMove> found = new HashSet<>();
    for (int bits = 0; bits <= 0xFFFF; bits++) {
      try {
        ShogiMove move = packing.unpack(bits, position);
        assertThat(packing.pack(move)).isEqualTo(bits);
        found.add(move);
      } catch (IllegalArgumentException refusal) {
        assertThat(refusal).hasMessageThat().contains("is no packed move");
      }
    }
    assertThat(found).containsAtLeastElementsIn(position.legalMoves());
  }

  @ParameterizedTest
  @EnumSource
  void aFlippedBitIsRefusedOrGivesAnotherPosition(Packing packing) {
    int refused = 0;
    for (int bit = 0; bit < 256; bit++) {
      byte[] bytes = packing.pack(Position.initial());
      bytes[bit / 8] ^= (byte) (1 << bit % 8);
      try {
        Position other = packing.unpack(bytes);
        assertThat(other).isNotEqualTo(Position.initial());
        assertThat(packing.unpack(packing.pack(other))).isEqualTo(other);
      } catch (IllegalArgumentException refusal) {
        assertThat(refusal).hasMessageThat().contains("packed position");
        refused++;
      }
    }
    assertThat(refused).isGreaterThan(128);
    assertThrows(IllegalArgumentException.class, () -> packing.unpack(new byte[32]));
    assertThrows(IllegalArgumentException.class, () -> packing.unpack(new byte[31]));
  }

  @Test
  void refusesWhatDoesNotFit() {
    assertThat(refusalOf("4k4/9/9/9/9/9/9/9/9 b G 1")).endsWith("needs one black king");
    assertThat(refusalOf("4k4/9/9/9/9/9/9/9/4K4 b 99R 1")).endsWith("more than 2 rooks");
    assertThat(refusalOf("4k4/" + "RRRRRRRRR/".repeat(7) + "4K4 b 18P 1")).endsWith("2 rooks");
  }

  private static String refusalOf(String sfen) {
    Position position = Position.fromSfen(sfen);
    return assertThrows(IllegalArgumentException.class, () -> Packing.HCP.pack(position))
        .getMessage();
  }
}
