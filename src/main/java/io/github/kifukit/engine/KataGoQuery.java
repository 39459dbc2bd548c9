package io.github.kifukit.engine;

import com.fasterxml.jackson.core.JsonGenerator;
import io.github.kifukit.game.Color;
import io.github.kifukit.go.BoardSize;
import io.github.kifukit.go.GoMove;
import io.github.kifukit.go.GoPosition;
import io.github.kifukit.go.GoRules;
import io.github.kifukit.go.Point;
import io.github.kifukit.internal.property.Stones;
import io.github.kifukit.record.Cursor;
import io.github.kifukit.record.GameRecord;
import io.github.kifukit.record.Node;
import java.io.IOException;
import java.io.StringWriter;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;

/**
 * A node of a Go game as KataGo takes it: the stones after the last set-up or illegal move, and the
 * moves since, by which it knows a ko.
 */
final class KataGoQuery {
  private final GameRecord game;
  private final List<GoMove> moves = new ArrayList<>();
  private final GoPosition start;
  private final Color firstPlayer;

  KataGoQuery(GameRecord game, Node node) {
    this.game = game;
    Cursor cursor = game.cursor();
    Node first = game.root();
    for (Node each : Protocol.lineTo(node)) {
      if (cursor.goTo(each).violation().isPresent()
          || Stones.hasSetup(each.properties())
          || each.parent().isEmpty()) {
        first = each;
        moves.clear();
      } else {
        each.goMove().ifPresent(moves::add);
      }
    }
    start = cursor.goTo(first).goPosition();
    firstPlayer = first.move().map(move -> move.color().opponent()).orElse(start.sideToMove());
  }

  BoardSize size() {
    return start.size();
  }

  Color sideToMove() {
    return moves.isEmpty() ? firstPlayer : moves.get(moves.size() - 1).color().opponent();
  }

  String toJson(String id, EngineSettings settings) throws IOException {
    StringWriter text = new StringWriter();
    try (JsonGenerator json = JsonMessage.JSON.createGenerator(text)) {
      json.writeStartObject();
      json.writeStringField("id", id);
      json.writeNumberField("boardXSize", size().columns());
      json.writeNumberField("boardYSize", size().rows());
      json.writeStringField("rules", rules());
      json.writeNumberField("komi", komi());
      writeMoves("initialStones", stones(), json);
      json.writeStringField("initialPlayer", firstPlayer.letter());
      writeMoves("moves", moves, json);
      json.writeNumberField("maxVisits", settings.nodes > 0 ? settings.nodes : Integer.MAX_VALUE);
      // These reports tell a long search from an engine that hangs.
      json.writeNumberField("reportDuringSearchEvery", 1);
      json.writeObjectFieldStart("overrideSettings");
      for (Map.Entry<String, String> option : settings.options.entrySet()) {
        json.writeStringField(option.getKey(), option.getValue());
      }
      if (settings.nodes == 0) {
        json.writeNumberField("maxTime", settings.time.toMillis() / 1000.0);
      }
      json.writeStringField("reportAnalysisWinratesAs", "BLACK");
    }
    return text.toString();
  }

  private String rules() {
    String name = game.info().rules().orElse(GoRules.JAPANESE).name();
    return switch (name) {
      case "NZ" -> "new-zealand";
      case "French" -> "aga";
      case "GOE" -> "koSIMPLEscoreAREAtaxNONEsui1";
      // Rules that a record spells out are in KataGo's own words, whose case matters.
      default -> name.matches("[A-Za-z-]+") ? name.toLowerCase(Locale.ROOT) : name;
    };
  }

  /** Where prisoners count, those from before the start are added. KataGo takes only halves. */
  private double komi() {
    boolean countsPrisoners = rules().matches("(?i)japanese|korean|.*territory.*");
    int prisoners = start.capturedBy(Color.WHITE) - start.capturedBy(Color.BLACK);
    return Math.rint(2 * game.info().komi().orElse(0.0)) / 2 + (countsPrisoners ? prisoners : 0);
  }

  private List<GoMove> stones() {
    List<GoMove> stones = new ArrayList<>();
    for (Point point : size().points()) {
      start.stoneAt(point).ifPresent(color -> stones.add(GoMove.of(color, point)));
    }
    return stones;
  }

  private void writeMoves(String field, List<GoMove> list, JsonGenerator json) throws IOException {
    json.writeArrayFieldStart(field);
    for (GoMove move : list) {
      String vertex = move.point().map(size()::nameOf).orElse("pass");
      json.writeArray(new String[] {move.color().letter(), vertex}, 0, 2);
    }
    json.writeEndArray();
  }
}
