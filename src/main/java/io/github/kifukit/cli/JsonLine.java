package io.github.kifukit.cli;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonGenerator;
import io.github.kifukit.text.Terminal;
import java.io.IOException;
import java.io.StringWriter;
import java.io.UncheckedIOException;
import java.util.Locale;

/** One object of JSON on a line of its own, safe to show on a terminal. */
final class JsonLine {
  private static final JsonFactory JSON = new JsonFactory();

  interface Fields {
    void write(JsonGenerator json) throws IOException;
  }

  private JsonLine() {}

  static String of(Fields fields) {
    StringWriter text = new StringWriter();
    try (JsonGenerator json = JSON.createGenerator(text)) {
      json.writeStartObject();
      fields.write(json);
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
}
