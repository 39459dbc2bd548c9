package io.github.kifukit.internal.read;

import io.github.kifukit.internal.antlr.Grammar;
import io.github.kifukit.internal.decode.Splitter;
import java.nio.charset.Charset;
import java.util.function.Supplier;
import org.antlr.v4.runtime.Parser;
import org.jspecify.annotations.Nullable;

/** The reader of a format of lines, whose grammar also finds its games and shows its trees. */
public abstract class GrammarReader<P extends Parser> implements FormatReader {
  protected final Grammar<P> grammar;
  private final @Nullable Charset custom;
  private final Supplier<Boundary> boundaries;

  /** Takes the encoding that the format's files have where they are not UTF-8. */
  protected GrammarReader(
      Grammar<P> grammar, @Nullable Charset custom, Supplier<Boundary> boundaries) {
    this.grammar = grammar;
    this.custom = custom;
    this.boundaries = boundaries;
  }

  @Override
  public final Splitter splitter() {
    return new LineSplitter(custom, grammar, boundaries);
  }

  @Override
  public final Outline outline(Source text) {
    return new GrammarOutline(grammar, text);
  }
}
