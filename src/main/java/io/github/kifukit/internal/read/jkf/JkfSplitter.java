package io.github.kifukit.internal.read.jkf;

import io.github.kifukit.internal.decode.ByteWindow;
import io.github.kifukit.internal.decode.Encodings;
import io.github.kifukit.internal.decode.Splitter;
import java.nio.charset.Charset;
import org.jspecify.annotations.Nullable;

/**
 * Splits JKF files that were joined. A game starts with a brace and the key "header", which no
 * string can hold, because its quotes would be escaped there.
 */
final class JkfSplitter extends Splitter {
  private static final String KEY = "\"header\"";

  JkfSplitter() {
    super(Encodings.SHIFT_JIS);
  }

  @Override
  protected Cut cut(ByteWindow bytes, @Nullable Charset chosen) {
    int firstBrace = bytes.find(0, Integer.MAX_VALUE, '{', '{', '{');
    // No other key has a d, so the search passes over all moves.
    int letter = nextD(bytes, firstBrace);
    for (; bytes.at(letter) != ByteWindow.NONE; letter = nextD(bytes, letter + 1)) {
      int key = letter - KEY.indexOf('d');
      int brace = bytes.startsWith(KEY, key) ? skipBlanks(bytes, key - 1, -1) : firstBrace;
      if (brace > firstBrace && bytes.at(brace) == '{' && hasObjectAfter(bytes, key)) {
        return new Cut(bytes.hasByteOrderMarkAt(brace - 3) ? brace - 3 : brace, null);
      }
    }
    return new Cut(letter, null);
  }

  private static int nextD(ByteWindow bytes, int from) {
    return bytes.find(from, Integer.MAX_VALUE, 'd', 'd', 'd');
  }

  private static boolean hasObjectAfter(ByteWindow bytes, int key) {
    int colon = skipBlanks(bytes, key + KEY.length(), 1);
    return bytes.at(colon) == ':' && bytes.at(skipBlanks(bytes, colon + 1, 1)) == '{';
  }

  private static int skipBlanks(ByteWindow bytes, int index, int step) {
    while (bytes.at(index) > 0 && bytes.at(index) <= ' ') {
      index += step;
    }
    return index;
  }
}
