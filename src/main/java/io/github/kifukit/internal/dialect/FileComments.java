package io.github.kifukit.internal.dialect;

import io.github.kifukit.record.Field;
import io.github.kifukit.record.GameRecord;
import io.github.kifukit.record.Header;
import io.github.kifukit.record.Start;
import java.util.Optional;

/**
 * CSA's lines that start with an apostrophe and no star. They are notes on the file, not comments
 * on the game, so the record keeps them among the headers of {@link Field#FILE}, to write them
 * back.
 */
public final class FileComments {
  private static final String SIGN = "'";

  private FileComments() {}

  /** Returns the header for a line that follows so many moves and endings. */
  public static Header header(int nodesBefore, String text) {
    return new Header(Field.FILE, SIGN + nodesBefore, text);
  }

  /** Whether a record has any. */
  public static boolean areIn(GameRecord record) {
    return record.start() instanceof Start.Shogi
        && record.info().headers().stream().anyMatch(header -> placeOf(header).isPresent());
  }

  /** Returns how many moves and endings stand before a file comment; empty for another header. */
  public static Optional<Integer> placeOf(Header header) {
    return header.field() == Field.FILE && header.key().startsWith(SIGN)
        ? Optional.ofNullable(CommentLines.integer(header.key().substring(1)))
        : Optional.empty();
  }
}
