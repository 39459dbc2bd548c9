package io.github.kifukit.internal.read;

import io.github.kifukit.diagnostic.Diagnostic.Kind;
import java.util.regex.Pattern;

/** Refuses a game that has no moves only because all of them were skipped, in any format. */
final class UnreadMoves {
  /** How far into skipped text a move is looked for. */
  private static final int REACH = 40;

  /** 7g7f, P-7f and 7776FU in shogi; B(pd), W Q16, GIB's STO and NGF's PM in Go. */
  private static final Pattern LIKE_A_MOVE =
      Pattern.compile(
          "\\b(?:[1-9][a-i][1-9][a-i]|[PLNSGBRK](?:[1-9][a-i])?[-x*][1-9][a-i]|\\d{4}[A-Z]{2}"
              + "|[BW][^\\w ][a-s]{2}|[BW]\\W?[A-T]\\d\\d?|(?i:STO\\W\\d+|PM[A-Z]{2}[BW][A-Z]{4}))\\b");

  private UnreadMoves() {}

  /** Reports the first skipped text that looks like a move, in a game that has none. */
  static void refuse(Source text, Problems problems) {
    for (int offset : problems.skippedPlaces()) {
      String skipped = text.text(offset, Math.min(text.size(), offset + REACH));
      if (LIKE_A_MOVE.matcher(skipped.split("[\r\n]", 2)[0]).find()) {
        problems.error(
            Kind.UNREADABLE,
            offset,
            "none of the moves could be read: this looks like one, but not as the format writes it");
        return;
      }
    }
  }
}
