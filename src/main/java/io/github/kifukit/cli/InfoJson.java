package io.github.kifukit.cli;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonGenerator;
import io.github.kifukit.Format;
import io.github.kifukit.ReadResult;
import io.github.kifukit.diagnostic.Diagnostic;
import io.github.kifukit.diagnostic.ReadException;
import io.github.kifukit.game.Color;
import io.github.kifukit.game.Move;
import io.github.kifukit.record.Comment;
import io.github.kifukit.record.Field;
import io.github.kifukit.record.GameInfo;
import io.github.kifukit.record.GameRecord;
import io.github.kifukit.record.Header;
import io.github.kifukit.record.Node;
import io.github.kifukit.record.Start;
import io.github.kifukit.record.TimeControl;
import io.github.kifukit.text.Terminal;
import io.github.kifukit.vocabulary.KifHeaders;
import io.github.kifukit.write.sgf.SgfNode;
import java.io.IOException;
import java.io.StringWriter;
import java.io.UncheckedIOException;
import java.time.Duration;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashSet;
import java.util.Iterator;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** The line that {@code kifu info --json} prints for a game. */
final class InfoJson {
  private static final JsonFactory JSON = new JsonFactory();

  private interface Fields {
    void write(InfoJson line) throws IOException;
  }

  private final JsonGenerator json;

  private InfoJson(JsonGenerator json) {
    this.json = json;
  }

  static String of(String file, ReadResult game, boolean withNodes) {
    if (game.isOk()) {
      return line(file, line -> line.game(game, withNodes));
    }
    Diagnostic error = new ReadException(game.diagnostics()).error();
    return line(file, line -> line.error(error.line(), error.column(), error.message()));
  }

  static String failure(String file, String message) {
    return line(file, line -> line.error(1, 1, message));
  }

  private static String line(String file, Fields fields) {
    StringWriter text = new StringWriter();
    try (JsonGenerator json = JSON.createGenerator(text)) {
      json.writeStartObject();
      json.writeStringField("file", file);
      fields.write(new InfoJson(json));
      json.writeEndObject();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    return withControlsEscaped(text.toString()) + "\n";
  }

  /** JSON itself escapes only the first 32 characters that a terminal obeys. */
  private static String withControlsEscaped(String json) {
    StringBuilder escaped = new StringBuilder(json.length());
    for (int i = 0; i < json.length(); i++) {
      char c = json.charAt(i);
      if (Terminal.isControl(c)) {
        escaped.append(String.format(Locale.ROOT, "\\u%04X", (int) c));
      } else {
        escaped.append(c);
      }
    }
    return escaped.toString();
  }

  private void error(int line, int column, String message) throws IOException {
    json.writeFieldName("error");
    place(line, column, message);
  }

  private void place(int line, int column, String message) throws IOException {
    json.writeStartObject();
    json.writeNumberField("line", line);
    json.writeNumberField("column", column);
    json.writeStringField("message", message);
    json.writeEndObject();
  }

  private void game(ReadResult game, boolean withNodes) throws IOException {
    GameRecord record = game.record();
    json.writeNumberField("game", game.number());
    json.writeStringField("format", game.format().id());
    json.writeStringField("encoding", game.encoding().name());
    info(record);
    strings("moves", record.moves().stream().map(Move::notation).toList());
    json.writeNumberField(
        "totalMoves", record.nodes().filter(node -> node.move().isPresent()).count());
    optional("ending", record.ending().map(ending -> ending.kind().toString()));
    optional("winner", record.winner().map(Color::toString));
    json.writeArrayFieldStart("warnings");
    for (Diagnostic warning : record.warnings()) {
      place(warning.line(), warning.column(), warning.message());
    }
    json.writeEndArray();
    if (withNodes) {
      nodes(record, game.format());
    }
  }

  private void info(GameRecord record) throws IOException {
    GameInfo info = record.info();
    optional("black", info.black());
    optional("white", info.white());
    if (record.start() instanceof Start.Shogi shogi) {
      json.writeObjectFieldStart("headers");
      Set<String> written = new HashSet<>();
      for (Header header : info.headers()) {
        if (written.add(header.key())
            && (header.field() != Field.FILE || header.key().equals(KifHeaders.HANDICAP))) {
          json.writeStringField(header.key(), header.value());
        }
      }
      json.writeEndObject();
      json.writeStringField("start", shogi.position().toSfen());
    }
    TimeControl control = info.timeControl().orElse(null);
    if (control != null) {
      json.writeObjectFieldStart("timeControl");
      json.writeNumberField("main", control.main());
      json.writeNumberField("byoyomi", control.byoyomi());
      json.writeNumberField("increment", control.increment());
      json.writeEndObject();
    }
    optional("komi", info.komi());
  }

  private void nodes(GameRecord record, Format format) throws IOException {
    json.writeArrayFieldStart("nodes");
    record Numbered(Node node, int index) {}
    Deque<Numbered> path = new ArrayDeque<>();
    int index = 0;
    for (Iterator<Node> nodes = record.nodes().iterator(); nodes.hasNext(); index++) {
      Node node = nodes.next();
      while (!path.isEmpty() && path.getFirst().node != node.parent().orElseThrow()) {
        path.pop();
      }
      json.writeStartObject();
      json.writeObjectField("parent", path.isEmpty() ? null : path.getFirst().index);
      node(node);
      if (format == Format.SGF) {
        json.writeObjectFieldStart("properties");
        for (Map.Entry<String, List<String>> property :
            SgfNode.valuesById(record, node).entrySet()) {
          strings(property.getKey(), property.getValue());
        }
        json.writeEndObject();
      }
      json.writeEndObject();
      path.push(new Numbered(node, index));
    }
    json.writeEndArray();
  }

  private void node(Node node) throws IOException {
    optional("move", node.move().map(Move::notation));
    optional("ending", node.ending().map(ending -> ending.kind().toString()));
    optional("comment", node.comment().map(Comment::text));
    optional("ms", node.time().map(Duration::toMillis));
    optional("eval", node.evaluation());
    optional("bookmark", node.bookmarks().stream().findFirst());
  }

  private void optional(String name, Optional<?> value) throws IOException {
    if (value.isPresent()) {
      json.writeObjectField(name, value.get());
    }
  }

  private void strings(String name, List<String> values) throws IOException {
    json.writeFieldName(name);
    json.writeArray(values.toArray(new String[0]), 0, values.size());
  }
}
