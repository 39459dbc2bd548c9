package io.github.kifukit.write.sgf;

import io.github.kifukit.record.GameRecord;
import io.github.kifukit.write.Output;
import io.github.kifukit.write.Target;
import io.github.kifukit.write.TextSink;
import java.io.IOException;

/**
 * Writes a record as SGF. A line is a run of bare moves, then at most one node that is more than
 * that; the first line has the headers in place of the run.
 *
 * <p>Each of the three has a template of its own, because one that held them all would be too large
 * for the JIT compiler to inline its appends.
 */
public final class SgfEmitter {
  private SgfEmitter() {}

  public static void write(GameRecord record, Target target, Output out) throws IOException {
    SgfEscapes escapes = new SgfEscapes(target.encoding());
    HeadersRenderer.of().execute(new Headers(SgfRoot.of(record, target.encoding()), escapes), out);
    SgfWalk walk = new SgfWalk(record.root());
    writeLines(walk, new LineEnd(walk, escapes), out);
  }

  private static void writeLines(SgfWalk walk, LineEnd end, Output out) throws IOException {
    TextSink moves = out.forGoMoves();
    while (true) {
      LineEndRenderer.of().execute(end.advance(), out);
      if (walk.isOver()) {
        return;
      }
      SgfWalkRenderer.of().execute(walk, moves);
    }
  }
}
