package io.github.kifukit.internal.dialect;

import io.github.kifukit.record.Field;
import io.github.kifukit.record.GameRecord;
import io.github.kifukit.record.Header;
import io.github.kifukit.record.Start;
import java.util.Optional;

/**
 * Lines that are notes on the file, not comments on the game. The record keeps them among the
 * headers of {@link Field#FILE}, to write them back to the kind of file that they came from.
 */
public enum FileComments {
  /** Lines that start with an apostrophe and no star. */
  CSA("'"),
  /** The # lines of KIF and KI2. */
  KAKINOKI("#"),
  /** USI's # lines. Engines take none, so only a file that had some gets any. */
  USI("usi#");

  private static final FileComments[] ALL = values();

  /** A header's key is this, and then the place of the line. */
  private final String prefix;

  FileComments(String prefix) {
    this.prefix = prefix;
  }

  /** Returns the header for a line that follows so many moves and endings in its file. */
  public Header header(int nodesBefore, String text) {
    return new Header(Field.FILE, prefix + nodesBefore, text);
  }

  /** Whether a text, after the sign of such a line, is a file comment and means nothing more. */
  public boolean allows(String text) {
    return this == CSA ? CsaTokens.isFileComment(text) : KifTokens.isFileComment(text);
  }

  /** Whether a header is a line of this kind. */
  public boolean includes(Header header) {
    return header.field() == Field.FILE && header.key().startsWith(prefix);
  }

  /** Whether a record has any, of whatever kind. */
  public static boolean areIn(GameRecord record) {
    return record.start() instanceof Start.Shogi
        && record.info().headers().stream().anyMatch(header -> placeOf(header).isPresent());
  }

  /** Returns how many moves and endings stand before a file comment; empty for another header. */
  public static Optional<Integer> placeOf(Header header) {
    for (FileComments kind : ALL) {
      if (kind.includes(header)) {
        return Optional.ofNullable(
            CommentLines.integer(header.key().substring(kind.prefix.length())));
      }
    }
    return Optional.empty();
  }
}
