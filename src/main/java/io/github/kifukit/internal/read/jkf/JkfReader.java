package io.github.kifukit.internal.read.jkf;

import io.github.kifukit.internal.decode.Splitter;
import io.github.kifukit.internal.read.FormatReader;
import io.github.kifukit.internal.read.Outline;
import io.github.kifukit.internal.read.Problems;
import io.github.kifukit.internal.read.Source;
import io.github.kifukit.record.GameRecord;
import org.jspecify.annotations.Nullable;

/** Reads a game of JKF, for which a JSON parser stands in place of a grammar. */
public final class JkfReader implements FormatReader {
  @Override
  public Splitter splitter() {
    return new JkfSplitter();
  }

  @Override
  public @Nullable GameRecord read(Source text, Problems problems) {
    return JkfGame.read(text, problems);
  }

  @Override
  public Outline outline(Source text) {
    return new JsonOutline(text);
  }
}
