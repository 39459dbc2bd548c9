package io.github.kifukit.internal.read.jkf;

import io.github.kifukit.internal.decode.ByteWindow;
import io.github.kifukit.internal.decode.Encodings;
import io.github.kifukit.internal.decode.Splitter;
import java.nio.charset.Charset;
import org.jspecify.annotations.Nullable;

/**
 * Splits JKF files that were joined. A game starts at a brace whose first key is one that only the
 * outermost object has. No string can hold that, because the key's quotes would be escaped.
 */
final class JkfSplitter extends Splitter {
  JkfSplitter() {
    super(Encodings.SHIFT_JIS);
  }

  @Override
  protected Cut cut(ByteWindow bytes, @Nullable Charset chosen) {
    int brace = nextBrace(bytes, 0);
    while (bytes.at(brace) != ByteWindow.NONE) {
      brace = nextBrace(bytes, brace + 1);
      if (startsAGame(bytes, brace)) {
        return new Cut(bytes.hasByteOrderMarkAt(brace - 3) ? brace - 3 : brace, null);
      }
    }
    return new Cut(brace, null);
  }

  private static int nextBrace(ByteWindow bytes, int from) {
    return bytes.find(from, Integer.MAX_VALUE, '{', '{', '{');
  }

  private static boolean startsAGame(ByteWindow bytes, int brace) {
    int key = afterBlanks(bytes, brace + 1);
    return switch (bytes.at(key + 1)) {
      case 'h' -> hasMember(bytes, key, "\"header\"", '{');
      case 'i' -> hasMember(bytes, key, "\"initial\"", '{');
      case 'm' -> bytes.at(key + 5) == 's' && hasMember(bytes, key, "\"moves\"", '[');
      default -> false;
    };
  }

  private static boolean hasMember(ByteWindow bytes, int start, String key, char startOfValue) {
    int colon = afterBlanks(bytes, start + key.length());
    return bytes.startsWith(key, start)
        && bytes.at(colon) == ':'
        && bytes.at(afterBlanks(bytes, colon + 1)) == startOfValue;
  }

  private static int afterBlanks(ByteWindow bytes, int index) {
    while (bytes.at(index) > 0 && bytes.at(index) <= ' ') {
      index++;
    }
    return index;
  }
}
