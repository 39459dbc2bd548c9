package io.github.kifukit.internal.cli;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonGenerator;
import io.github.kifukit.internal.fields.View;
import io.github.kifukit.internal.text.Terminal;
import java.io.IOException;
import java.io.StringWriter;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.Map;

/** A view as one line of JSON, which is safe to show on a terminal. */
final class JsonLine {
  private static final JsonFactory JSON = new JsonFactory();

  private JsonLine() {}

  static String of(View<?> view) {
    StringWriter text = new StringWriter();
    try (JsonGenerator json = JSON.createGenerator(text)) {
      write(view, json);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    return withControlsEscaped(text.toString()) + "\n";
  }

  private static void write(Object value, JsonGenerator json) throws IOException {
    if (value instanceof String text) {
      json.writeString(text);
    } else if (value instanceof View<?> view) {
      writeFields(view, json);
    } else if (value instanceof List<?> items) {
      json.writeStartArray();
      for (Object item : items) {
        write(item, json);
      }
      json.writeEndArray();
    } else if (value instanceof Map<?, ?> map) {
      json.writeStartObject();
      for (Map.Entry<?, ?> entry : map.entrySet()) {
        json.writeFieldName(entry.getKey().toString());
        write(entry.getValue(), json);
      }
      json.writeEndObject();
    } else {
      json.writeObject(value);
    }
  }

  /** A field without a value is left out, except that the root says that it has no parent. */
  private static void writeFields(View<?> view, JsonGenerator json) throws IOException {
    json.writeStartObject();
    for (String name : view.names()) {
      Object value = view.get(name);
      if (value != null) {
        json.writeFieldName(name);
        write(value, json);
      } else if (name.equals("parent")) {
        json.writeNullField(name);
      }
    }
    json.writeEndObject();
  }

  /** JSON itself escapes only the first 32 characters that a terminal obeys. */
  private static String withControlsEscaped(String json) {
    StringBuilder escaped = new StringBuilder();
    int copied = 0;
    for (int i = 0; i < json.length(); i++) {
      if (Terminal.isControl(json.charAt(i))) {
        escaped.append(json, copied, i).append("\\u%04X".formatted((int) json.charAt(i)));
        copied = i + 1;
      }
    }
    return copied == 0 ? json : escaped.append(json, copied, json.length()).toString();
  }
}
