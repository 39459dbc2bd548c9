package io.github.kifukit.internal.write.csa;

import io.github.kifukit.internal.write.Target;
import io.github.kifukit.record.Ending;
import io.github.kifukit.record.GameRecord;
import io.github.kifukit.record.Node;
import io.github.kifukit.shogi.Position;
import java.util.List;

/**
 * What CSA writes before the moves.
 *
 * @param encoding declared by every game: without it CSA is Shift_JIS, and the first game of a file
 *     cannot know what later ones hold
 * @param needsV3 whether anything in the game is new in version 3.0
 */
record CsaHead(String encoding, boolean needsV3, List<CsaHeader> headers, CsaStart start) {
  static CsaHead of(GameRecord record, Position start, Target target) {
    List<CsaHeader> headers = CsaHeaders.of(record.info(), target);
    boolean needsV3 = headers.stream().anyMatch(CsaHeader::needsV3) || mainLineNeedsV3(record);
    return new CsaHead(target.encoding(), needsV3, headers, CsaStart.of(start));
  }

  private static boolean mainLineNeedsV3(GameRecord record) {
    for (Node node = record.root(); !needsV3(node); node = node.child(0)) {
      if (node.childCount() == 0) {
        return false;
      }
    }
    return true;
  }

  private static boolean needsV3(Node node) {
    return node.time().filter(time -> time.toMillisPart() > 0).isPresent()
        || (node.isAnnotated() && (node.comment().isPresent() || node.evaluation().isPresent()))
        || (node.ending().isPresent() && node.ending().get().kind() == Ending.Kind.MAX_MOVES);
  }
}
