package io.github.kifukit.shogi;

import io.github.kifukit.game.Color;
import io.github.kifukit.internal.text.Japanese;
import io.github.kifukit.internal.text.Terminal;

/** A position as one line of text, the way engines take it. */
final class Sfen {
  private Sfen() {}

  static Position read(String sfen) {
    // Links have underscores for the blanks.
    String[] fields = sfen.strip().split("[\\s_]+", -1);
    if (fields.length < 3
        || fields.length > 4
        || !(fields[1].equals("b") || fields[1].equals("w"))) {
      throw new IllegalArgumentException("a SFEN is a board, b or w, the hands and a move number");
    }
    PositionBuilder position = Position.builder();
    readBoard(fields[0], position);
    readHands(fields[2], position);
    if (fields.length == 4) {
      // Some programs count from 0.
      position.moveNumber(Math.max(1, number(fields[3])));
    }
    return position.sideToMove(fields[1].equals("b") ? Color.BLACK : Color.WHITE).build();
  }

  static void readBoard(String board, PositionBuilder position) {
    String[] ranks = board.split("/", -1);
    if (ranks.length != 9) {
      throw new IllegalArgumentException("the board has " + ranks.length + " ranks, not 9");
    }
    for (int rank = 1; rank <= 9; rank++) {
      readRank(ranks[rank - 1], rank, position);
    }
  }

  private static void readRank(String text, int rank, PositionBuilder position) {
    int file = 9;
    for (int i = 0; i < text.length(); i++) {
      char c = text.charAt(i);
      if (c >= '1' && c <= '9') {
        file -= c - '0';
      } else if (file-- >= 1) {
        boolean promoted = c == '+' && i + 1 < text.length();
        char letter = promoted ? text.charAt(++i) : c;
        PieceType type = PieceType.ofLetter(letter);
        if (promoted && !type.canPromote()) {
          throw new IllegalArgumentException("a " + type + " cannot promote");
        }
        position.put(
            Square.of(file + 1, rank), Piece.of(owner(letter), promoted ? type.promoted() : type));
      }
    }
    if (file != 0) {
      throw new IllegalArgumentException("rank " + rank + " has " + (9 - file) + " squares, not 9");
    }
  }

  private static void readHands(String hands, PositionBuilder position) {
    int start = hands.equals("-") ? 1 : 0;
    for (int i = start; i < hands.length(); i++) {
      char c = hands.charAt(i);
      if (c < '0' || c > '9') {
        position.addToHand(
            owner(c), PieceType.ofLetter(c), i == start ? 1 : number(hands.substring(start, i)));
        start = i + 1;
      }
    }
    if (start < hands.length()) {
      throw new IllegalArgumentException("the hands end in a count without a piece");
    }
  }

  private static int number(String digits) {
    if (!digits.chars().allMatch(c -> c >= '0' && c <= '9')) {
      throw new IllegalArgumentException(Terminal.quote(digits) + " is no number");
    }
    return Japanese.count(digits);
  }

  private static Color owner(char letter) {
    return Character.isUpperCase(letter) ? Color.BLACK : Color.WHITE;
  }

  static String write(PositionView position) {
    StringBuilder sfen = new StringBuilder(80);
    int empty = 0;
    for (Square square : Square.all()) {
      Piece piece = position.occupant(square);
      empty += piece == null ? 1 : 0;
      if (empty > 0 && (piece != null || square.file() == 1)) {
        sfen.append(empty);
        empty = 0;
      }
      if (piece != null) {
        sfen.append(piece.usi());
      }
      if (square.file() == 1 && square.rank() < 9) {
        sfen.append('/');
      }
    }
    sfen.append(position.sideToMove() == Color.BLACK ? " b " : " w ");
    int handsStart = sfen.length();
    for (Color color : Color.values()) {
      for (PieceType type : PieceType.IN_HAND) {
        int count = position.inHand(color, type);
        if (count > 0) {
          sfen.append(count > 1 ? String.valueOf(count) : "").append(Piece.of(color, type).usi());
        }
      }
    }
    return sfen.append(sfen.length() == handsStart ? "- " : " ")
        .append(position.moveNumber())
        .toString();
  }
}
