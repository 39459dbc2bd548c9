package io.github.kifukit.internal.read.jkf;

import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonToken;
import io.github.kifukit.internal.read.Outline;
import io.github.kifukit.internal.read.Source;
import io.github.kifukit.internal.text.Terminal;
import java.io.IOException;

/** Lists the objects, arrays and values of JKF, up to the first mistake in its JSON. */
final class JsonOutline extends Outline {
  private interface TokenAction {
    void take(JsonParser parser, JsonToken token) throws IOException;
  }

  JsonOutline(Source source) {
    super(source);
  }

  @Override
  public void tree(TreeVisitor visitor) {
    boolean whole =
        walk(
            (parser, token) -> {
              if (token.isStructStart() || token.isScalarValue()) {
                int depth =
                    parser.getParsingContext().getNestingDepth() - (token.isStructStart() ? 1 : 0);
                String kind =
                    token == JsonToken.START_OBJECT
                        ? "object"
                        : token == JsonToken.START_ARRAY ? "array" : "value";
                String key = parser.currentName();
                visitor.visit(
                    depth,
                    key == null ? kind : kind + ":" + Terminal.printable(key),
                    token.isScalarValue() ? parser.getText() : null,
                    false);
              }
            });
    if (!whole) {
      visitor.visit(0, "rest", null, true);
    }
  }

  @Override
  public void tokens(TokenVisitor visitor) {
    walk(
        (parser, token) ->
            visitor.visit(
                parser.currentTokenLocation().getLineNr(),
                parser.currentTokenLocation().getColumnNr(),
                "JSON",
                token.name(),
                parser.getText()));
  }

  /** Returns false at a mistake, which reading the file explains. */
  private boolean walk(TokenAction step) {
    try (JsonParser parser = JkfGame.JSON.createParser(text())) {
      for (JsonToken token = parser.nextToken(); token != null; token = parser.nextToken()) {
        step.take(parser, token);
      }
      return true;
    } catch (IOException mistake) {
      return false;
    }
  }
}
