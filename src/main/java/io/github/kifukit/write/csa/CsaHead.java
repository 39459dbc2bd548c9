package io.github.kifukit.write.csa;

import io.github.kifukit.record.Comment;
import io.github.kifukit.record.Ending;
import io.github.kifukit.record.GameInfo;
import io.github.kifukit.record.Node;
import io.github.kifukit.shogi.Position;
import io.github.kifukit.write.Target;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** What CSA writes before the moves. Its version and encoding depend on all that follows. */
record CsaHead(
    @Nullable String encoding, boolean needsV3, List<CsaHeader> headers, CsaStart start) {
  static CsaHead of(GameInfo info, Position start, List<Node> mainLine, Target target) {
    List<CsaHeader> headers = CsaHeader.of(info, target);
    boolean needsV3 = false;
    boolean isAscii = true;
    for (CsaHeader header : headers) {
      needsV3 |= header.needsV3();
      isAscii = isAscii && isAscii(header.key()) && isAscii(header.value());
    }
    for (Node node : mainLine) {
      needsV3 = needsV3 || needsV3(node);
      isAscii =
          isAscii && (!node.isAnnotated() || isAscii(node.comment().map(Comment::text).orElse("")));
    }
    // Without a declaration, CSA is Shift_JIS.
    boolean declares = !isAscii && !target.encoding().equals("Shift_JIS");
    return new CsaHead(declares ? target.encoding() : null, needsV3, headers, CsaStart.of(start));
  }

  private static boolean needsV3(Node node) {
    return (node.time().isPresent() && node.time().get().getNano() > 0)
        || (node.isAnnotated() && (node.comment().isPresent() || node.evaluation().isPresent()))
        || (node.childCount() == 0
            && node.ending().filter(ending -> ending.kind() == Ending.Kind.MAX_MOVES).isPresent());
  }

  private static boolean isAscii(String text) {
    for (int i = 0; i < text.length(); i++) {
      if (text.charAt(i) >= 0x80) {
        return false;
      }
    }
    return true;
  }
}
