package io.github.kifukit.internal.write.jkf;

import com.fasterxml.jackson.core.JsonGenerator;
import io.github.kifukit.diagnostic.Loss;
import io.github.kifukit.game.Color;
import io.github.kifukit.internal.dialect.JkfWords;
import io.github.kifukit.internal.dialect.KifHeaders;
import io.github.kifukit.internal.text.Japanese;
import io.github.kifukit.internal.write.Target;
import io.github.kifukit.record.Field;
import io.github.kifukit.record.GameRecord;
import io.github.kifukit.record.Header;
import io.github.kifukit.shogi.Handicap;
import io.github.kifukit.shogi.Piece;
import io.github.kifukit.shogi.PieceType;
import io.github.kifukit.shogi.Position;
import io.github.kifukit.shogi.Square;
import java.io.IOException;
import java.util.HashSet;
import java.util.Optional;
import java.util.Set;

/** Writes the header and the start position of JKF. */
final class JkfStart {
  private JkfStart() {}

  static void write(GameRecord record, Position start, JsonGenerator json, Target target)
      throws IOException {
    Optional<Handicap> named = Handicap.of(start);
    writeHeader(record, KifHeaders.isHandicapGame(record.info(), named), json, target);
    json.writeObjectFieldStart("initial");
    json.writeStringField("preset", named.map(JkfWords::preset).orElse(JkfWords.OTHER_PRESET));
    if (named.isEmpty()) {
      writeData(start, json);
    }
    json.writeEndObject();
  }

  private static void writeHeader(
      GameRecord record, boolean handicap, JsonGenerator json, Target target) throws IOException {
    json.writeObjectFieldStart("header");
    Set<String> written = new HashSet<>();
    for (Header header : record.info().headers()) {
      String key = KifHeaders.keyFor(header, handicap);
      if (header.field() != Field.FILE || key.equals(KifHeaders.HANDICAP)) {
        String value = KifHeaders.valueFor(header, record.info());
        target.loseIf(!Japanese.strip(value).equals(value), Loss.HEADER_LAYOUT);
        target.loseIf(written.contains(key), Loss.HEADERS);
        if (written.add(key)) {
          json.writeStringField(key, Japanese.strip(value));
        }
      }
    }
    json.writeEndObject();
  }

  private static void writeData(Position start, JsonGenerator json) throws IOException {
    json.writeObjectFieldStart("data");
    json.writeNumberField("color", start.sideToMove().ordinal());
    json.writeArrayFieldStart("board");
    for (int file = 1; file <= 9; file++) {
      json.writeStartArray();
      for (int rank = 1; rank <= 9; rank++) {
        json.writeStartObject();
        Piece piece = start.pieceAt(Square.of(file, rank)).orElse(null);
        if (piece != null) {
          json.writeNumberField("color", piece.color().ordinal());
          json.writeStringField("kind", piece.type().csa());
        }
        json.writeEndObject();
      }
      json.writeEndArray();
    }
    json.writeEndArray();
    json.writeArrayFieldStart("hands");
    for (Color color : Color.values()) {
      json.writeStartObject();
      for (PieceType type : PieceType.IN_HAND) {
        json.writeNumberField(type.csa(), start.inHand(color, type));
      }
      json.writeEndObject();
    }
    json.writeEndArray();
    json.writeEndObject();
  }
}
