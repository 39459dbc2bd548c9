package io.github.kifukit.internal.read.jkf;

import static java.util.Objects.requireNonNull;

import io.github.kifukit.game.Color;
import io.github.kifukit.internal.dialect.JkfWords;
import io.github.kifukit.internal.read.Problems;
import io.github.kifukit.internal.read.ShogiTranscript;
import io.github.kifukit.shogi.Notation;
import io.github.kifukit.shogi.Piece;
import io.github.kifukit.shogi.PieceType;
import io.github.kifukit.shogi.PositionView;
import io.github.kifukit.shogi.ShogiMove;
import io.github.kifukit.shogi.Square;
import io.github.kifukit.shogi.Wording;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** An element of {@code moves}. It is kept until the end, because keys come in any order. */
final class MoveElement implements ShogiTranscript.MoveReading {
  static final long NO_TIME = -1;

  final int offset;

  List<String> comments = List.of();
  List<List<MoveElement>> forks = List.of();
  @Nullable String special;
  long millis = NO_TIME;
  boolean hasMove;

  private @Nullable Color color;
  private @Nullable Square from;
  private @Nullable Square to;
  private @Nullable PieceType piece;
  private @Nullable Boolean promote;
  private @Nullable String wording;

  MoveElement(int offset) {
    this.offset = offset;
  }

  /** Reads the value of any key but {@code forks}. */
  void read(String key, Json json, Problems problems) throws IOException {
    switch (key) {
      case "move" -> readMove(json, problems);
      case "special" -> special = json.first(special, key).text(key);
      case "time" -> readTime(json, problems);
      case "comments" -> {
        json.expectArray(key);
        comments = comments.isEmpty() ? new ArrayList<>() : comments;
        while (json.nextElement()) {
          comments.add(json.text("a comment"));
        }
      }
      default -> json.skipUnknown(key, problems);
    }
  }

  private void readMove(Json json, Problems problems) throws IOException {
    json.expectObject("move");
    json.expectFirst(!hasMove, "move");
    hasMove = true;
    for (String key = json.nextKey(); key != null; key = json.nextKey()) {
      switch (key) {
        case "color" -> color = json.first(color, key).color();
        case "from" -> from = square(json.first(from, key));
        case "to" -> to = square(json.first(to, key));
        case "piece" -> piece = json.first(piece, key).piece();
        case "promote" -> promote = json.first(promote, key).flag(key);
        case "relative" -> wording = json.first(wording, key).text(key);
        case "same", "capture" -> json.skip();
        default -> json.skipUnknown(key, problems);
      }
    }
  }

  /** Some programs write 0, 0 as the origin of a drop. */
  private static @Nullable Square square(Json json) throws IOException {
    json.expectObject("a square");
    int file = -1;
    int rank = -1;
    for (String key = json.nextKey(); key != null; key = json.nextKey()) {
      switch (key) {
        case "x" -> {
          json.expectFirst(file < 0, key);
          file = json.integer(key, 0, 9);
        }
        case "y" -> {
          json.expectFirst(rank < 0, key);
          rank = json.integer(key, 0, 9);
        }
        default -> json.skip();
      }
    }
    if (!Square.exists(file, rank) && (file != 0 || rank != 0)) {
      throw json.mistake("a square needs x and y from 1 to 9");
    }
    return file == 0 ? null : Square.of(file, rank);
  }

  private void readTime(Json json, Problems problems) throws IOException {
    if (millis != NO_TIME) {
      json.skipSecond("time", problems);
      return;
    }
    json.expectObject("time");
    for (String key = json.nextKey(); key != null; key = json.nextKey()) {
      if (!key.equals("now")) {
        json.skipKeys();
      } else if (millis != NO_TIME) {
        json.skipSecond(key, problems);
      } else {
        millis = millis(json, problems);
      }
    }
  }

  private static long millis(Json json, Problems problems) throws IOException {
    json.expectObject("now");
    double seconds = 0;
    // A bit for each unit that has been read.
    int seen = 0;
    for (String key = json.nextKey(); key != null; key = json.nextKey()) {
      int unit = key.equals("s") ? 1 : key.equals("m") ? 60 : key.equals("h") ? 3600 : 0;
      int bit = Integer.highestOneBit(unit);
      if ((seen & bit) == 0) {
        seconds += json.amount(key) * unit;
        seen |= bit;
      } else {
        json.skipSecond(key, problems);
      }
    }
    return Math.round(Math.min(seconds, 1e12) * 1000);
  }

  /** A move without a destination goes where the one before it went. */
  MoveElement after(@Nullable ShogiMove previous) {
    to = to == null && previous != null ? previous.to() : to;
    return this;
  }

  @Override
  public ShogiMove resolve(PositionView position) {
    Color mover = position.sideToMove();
    boolean promotes = Boolean.TRUE.equals(promote);

    if (color != null && color != mover) {
      throw new IllegalArgumentException("it is " + mover + "'s turn");
    }
    if (to == null || (from == null && piece == null)) {
      throw new IllegalArgumentException("a move needs to, and from or piece");
    }
    if (from != null) {
      return piece == null
          ? Notation.between(position, from, to, promotes)
          : new ShogiMove(Piece.of(mover, piece), from, to, promotes);
    }
    // No origin means a drop, but for files made from KI2 that were never normalised.
    PieceType type = requireNonNull(piece);
    String relative = wording == null ? "" : wording;
    if (relative.contains("H")
        || (relative.isEmpty() && !promotes && position.inHand(mover, type) > 0)) {
      return ShogiMove.drop(Piece.of(mover, type), to);
    }
    Wording.Action action = promotes ? Wording.Action.PROMOTE : null;
    return new Wording(to, type, JkfWords.side(relative), JkfWords.motion(relative), action)
        .resolve(position);
  }
}
