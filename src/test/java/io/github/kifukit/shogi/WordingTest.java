package io.github.kifukit.shogi;

import static com.google.common.truth.Truth.assertThat;

import io.github.kifukit.ShogiText;
import io.github.kifukit.game.Color;
import io.github.kifukit.record.Cursor;
import io.github.kifukit.testing.RandomGames;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The modifiers of the Japan Shogi Association. */
class WordingTest {
  private static Square square(String digits, Color color) {
    int file = digits.charAt(0) - '0';
    int rank = digits.charAt(1) - '0';
    return color == Color.BLACK ? Square.of(file, rank) : Square.of(10 - file, 10 - rank);
  }

  @ParameterizedTest
  @CsvSource({
    "金,82,93上 72寄",
    "金,32,43上 31引",
    "銀,88,89上 77引",
    "金,81,92左 72右",
    "金,22,32左 12右",
    "銀,56,65左 45右",
    "金,78,89左 79直",
    "金,52,63左 53直 43右",
    "銀,28,29直 17右 39左上 37左引",
    "と,88,79右 89直 99左上 98寄 87引",
    "龍,82,91引 84上",
    "龍,88,99左 89右",
    "龍,17,28左 19右",
    "馬,82,91左 81右",
    "馬,85,95寄 63引",
    "馬,29,47左 18右"
  })
  void rivalsAreToldApartAsEachSideSeesThem(char symbol, String to, String origins) {
    for (Color color : Color.values()) {
      Piece piece = Piece.of(color, PieceType.ofSymbol(symbol));
      PositionBuilder builder = Position.builder().sideToMove(color);
      List<String> rivals = List.of(origins.split(" ", -1));
      rivals.forEach(rival -> builder.put(square(rival, color), piece));
      for (String rival : rivals) {
        ShogiMove move = new ShogiMove(piece, square(rival, color), square(to, color), false);
        String text = Notation.mark(color) + move.to() + symbol + rival.substring(2);
        assertThat(Notation.toKi2(builder.build(), move)).isEqualTo(text);
        assertThat(ShogiText.readMove(builder.build(), text)).isEqualTo(move);
      }
    }
  }

  @ParameterizedTest
  @CsvSource({
    "9/9/9/9/9/4G4/9/9/9 b G,G*5e,▲５五金打", "9/9/9/9/9/4G4/9/9/9 b G,5f5e,▲５五金",
        "9/9/9/9/9/4G4/9/9/9 b G,G*1a,▲１一金",
    "9/9/9/4S4/9/9/9/9/9 b -,5d5c,▲５三銀不成", "9/9/4S4/9/9/9/9/9/9 b -,5c4d+,▲４四銀成",
        "9/9/9/4G4/9/9/9/9/9 b -,5d5c,▲５三金",
    "k3r4/9/9/9/9/9/9/4G4/4KG3 b -,4i4h,▲４八金上", "k3r4/9/9/9/9/9/9/4G4/4K4 b G,5h4h,▲４八金寄"
  })
  void dropsPromotionsAndPinsAreWordedToReadBack(String sfen, String usi, String text) {
    Position position = Position.fromSfen(sfen);
    assertThat(Notation.toKi2(position, Notation.fromUsi(position, usi))).isEqualTo(text);
    assertThat(ShogiText.readMove(position, text).notation()).isEqualTo(usi);
  }

  @ParameterizedTest
  @CsvSource({
    "k3r4/9/9/9/9/9/9/4G4/4KG3 b -,４八金,4i4h",
    "k3r4/9/9/9/9/9/9/4G4/4K4 b G,４八金,G*4h",
    "9/9/9/9/9/4G4/9/9/9 b G,５五金直,5f5e",
    "9/9/9/9/9/4R4/9/9/9 b -,５四飛行,5f5d",
    "9/9/9/9/9/4+R4/9/9/9 b -,５四龍入,5f5d"
  })
  void legalityDecidesWhatTheWordsLeaveOpenAndNeedlessOnesPass(
      String sfen, String text, String usi) {
    assertThat(ShogiText.readMove(Position.fromSfen(sfen), text).notation()).isEqualTo(usi);
  }

  @Test
  void everyLegalMoveOfThousandsOfPositionsGoesToTextAndBack() {
    int positions = 0;
    for (int seed = 0; positions < 4000; seed++) {
      for (Cursor cursor = new RandomGames(seed).plainShogi(250).cursor();
          cursor.forward();
          positions++) {
        Position position = cursor.shogiPosition();
        for (ShogiMove move : position.legalMoves()) {
          assertThat(ShogiText.readMove(position, Notation.toKi2(position, move))).isEqualTo(move);
          assertThat(ShogiText.readMove(position, Notation.toKif(move, move.to()), move.to()))
              .isEqualTo(move);
          assertThat(Notation.fromUsi(position, move.notation())).isEqualTo(move);
        }
      }
    }
  }
}
