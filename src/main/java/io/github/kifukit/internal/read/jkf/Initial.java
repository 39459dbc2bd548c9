package io.github.kifukit.internal.read.jkf;

import io.github.kifukit.diagnostic.Diagnostic.Kind;
import io.github.kifukit.game.Color;
import io.github.kifukit.internal.dialect.JkfWords;
import io.github.kifukit.internal.read.Refusal;
import io.github.kifukit.internal.text.Terminal;
import io.github.kifukit.shogi.Piece;
import io.github.kifukit.shogi.PieceType;
import io.github.kifukit.shogi.Position;
import io.github.kifukit.shogi.PositionBuilder;
import io.github.kifukit.shogi.Square;
import java.io.IOException;
import java.util.HashSet;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Reads the start position of JKF. */
final class Initial {
  private Initial() {}

  static Position read(Json json) throws IOException {
    json.expectObject("initial");
    int offset = json.offset();
    String preset = JkfWords.OTHER_PRESET;
    Position data = null;
    Set<String> seen = new HashSet<>();
    for (String key = json.nextNewKey(seen); key != null; key = json.nextNewKey(seen)) {
      switch (key) {
        case "preset" -> preset = json.text(key);
        case "data" -> data = data(json);
        default -> json.skip();
      }
    }
    String name = preset;
    return data != null
        ? data
        : JkfWords.handicap(name)
            .orElseThrow(
                () ->
                    new Refusal(
                        Kind.UNREADABLE,
                        offset,
                        "the preset " + Terminal.quote(name) + " needs data with the position"))
            .position();
  }

  private static Position data(Json json) throws IOException {
    json.expectObject("data");
    PositionBuilder position = Position.builder();
    Set<String> seen = new HashSet<>();
    for (String key = json.nextNewKey(seen); key != null; key = json.nextNewKey(seen)) {
      switch (key) {
        case "color" -> position.sideToMove(json.color());
        case "board" -> board(json, position);
        case "hands" -> hands(json, position);
        default -> json.skip();
      }
    }
    if (!seen.contains("board")) {
      throw json.mistake("data needs a board");
    }
    return position.build();
  }

  private static void board(Json json, PositionBuilder position) throws IOException {
    json.expectArray("board");
    for (int file = 1; hasNinth(json, file); file++) {
      json.expectArray("a file of the board");
      for (int rank = 1; hasNinth(json, rank); rank++) {
        position.put(Square.of(file, rank), piece(json));
      }
    }
  }

  /** Goes to element {@code number} of an array that must have nine. */
  private static boolean hasNinth(Json json, int number) throws IOException {
    if (json.nextElement() != (number <= 9)) {
      throw json.mistake("the board must have 9 files of 9 squares");
    }
    return number <= 9;
  }

  private static @Nullable Piece piece(Json json) throws IOException {
    json.expectObject("a square of the board");
    Color color = null;
    PieceType type = null;
    Set<String> seen = new HashSet<>();
    for (String key = json.nextNewKey(seen); key != null; key = json.nextNewKey(seen)) {
      switch (key) {
        case "color" -> color = json.color();
        case "kind" -> type = json.piece();
        default -> json.skip();
      }
    }
    if (type != null && color == null) {
      throw json.mistake("a piece on the board needs a color");
    }
    return type == null || color == null ? null : Piece.of(color, type);
  }

  private static void hands(Json json, PositionBuilder position) throws IOException {
    json.expectArray("hands");
    for (int side = 0; json.nextElement(); side++) {
      json.expectObject("a hand");
      Set<String> seen = new HashSet<>();
      for (String key = json.nextNewKey(seen); key != null; key = json.nextNewKey(seen)) {
        int count = json.integer(key, 0, 99);
        try {
          if (count > 0) {
            position.addToHand(Color.values()[Math.min(side, 1)], json.piece(key), count);
          }
        } catch (IllegalArgumentException impossible) {
          throw json.mistake(String.valueOf(impossible.getMessage()));
        }
      }
    }
  }
}
