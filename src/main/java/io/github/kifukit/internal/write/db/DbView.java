package io.github.kifukit.internal.write.db;

import io.jstach.jstache.JStache;
import java.io.IOException;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** YaneuraOu's opening book. */
@JStache(path = "write/db/db")
public record DbView(Iterable<DbPosition> positions) {
  /** A position, whose SFEN lacks the move number. */
  public record DbPosition(String sfen, int moveNumber, List<DbMove> moves) {}

  /** A move in USI, whose score is in the mover's view. */
  public record DbMove(String move, @Nullable String reply, int score, int depth, int count) {}

  public void write(Appendable out) throws IOException {
    DbViewRenderer.of().execute(this, out);
  }
}
