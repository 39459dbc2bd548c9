package io.github.kifukit.internal.draw;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.github.kifukit.internal.write.Digits;
import io.github.kifukit.internal.write.Output;
import java.util.function.Function;

/**
 * What one of our own templates writes, such as a picture. Users' text in it is escaped already, so
 * HTML takes it as it is. It is written only when it is wanted, straight into its page.
 */
public record SafeXml(Output.Text text) {
  /** Gives such a template the text of a value. A picture has hundreds of small numbers. */
  public static final Function<Object, String> FORMATTER =
      value -> value instanceof Integer number ? Digits.plain(number) : value.toString();

  /** Returns the same, written now, for many pages to copy. */
  public SafeXml kept() {
    byte[] utf8 = Output.utf8(text);
    return new SafeXml(out -> out.appendUtf8(utf8));
  }

  @Override
  public String toString() {
    return new String(Output.utf8(text), UTF_8);
  }
}
