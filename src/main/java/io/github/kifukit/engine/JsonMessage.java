package io.github.kifukit.engine;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonToken;
import java.io.IOException;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;

/** A line of JSON, whose values are found by pointers such as {@code /moveInfos/0/pv/3}. */
record JsonMessage(Map<String, String> values) {
  static final JsonFactory JSON = new JsonFactory();

  static JsonMessage parse(String line) throws IOException {
    Map<String, String> values = new HashMap<>();
    try (JsonParser json = JSON.createParser(line)) {
      for (JsonToken token; (token = json.nextToken()) != null; ) {
        if (token.isScalarValue()) {
          values.put(json.getParsingContext().pathAsPointer().toString(), json.getText());
        }
      }
    }
    return new JsonMessage(values);
  }

  Optional<String> text(String pointer) {
    return Optional.ofNullable(values.get(pointer));
  }

  /** Returns a number, or throws IllegalArgumentException. */
  double number(String pointer) {
    return Double.parseDouble(
        text(pointer).orElseThrow(() -> new IllegalArgumentException(pointer + " is missing")));
  }
}
