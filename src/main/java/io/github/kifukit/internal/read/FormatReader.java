package io.github.kifukit.internal.read;

import io.github.kifukit.internal.decode.Splitter;
import io.github.kifukit.record.GameRecord;
import org.jspecify.annotations.Nullable;

/** Reads one format. It has no state, so any thread may use it. */
public interface FormatReader {
  /** Returns what finds the games of one input. */
  Splitter splitter();

  /** Reads the text of one game; null if {@code problems} then has an error. */
  @Nullable GameRecord read(Source text, Problems problems);

  /** Returns what shows the tokens and the parse tree of a text. */
  Outline outline(Source text);
}
