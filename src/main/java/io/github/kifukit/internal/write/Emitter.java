package io.github.kifukit.internal.write;

import io.github.kifukit.diagnostic.WriteException;
import io.github.kifukit.record.GameRecord;
import java.io.IOException;

/** Writes a record in one format. */
public interface Emitter {
  /** Throws {@link WriteException} for a record that the format would turn into another game. */
  void write(GameRecord record, Target target, Appendable out) throws IOException;
}
