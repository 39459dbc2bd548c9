package io.github.kifukit.internal.read.sgf;

import io.github.kifukit.internal.decode.ByteWindow;
import io.github.kifukit.internal.decode.Encodings;
import java.nio.ByteBuffer;
import java.nio.charset.Charset;
import java.util.BitSet;

/**
 * Undoes two things that programs do to characters whose second byte may look like SGF's syntax.
 * Servers cut a name after a character's first byte, which then takes the closing bracket for its
 * second. MultiGo puts a backslash before a second byte that looks like a backslash or a bracket.
 */
final class SecondBytes {
  /** This byte is valid in none of the charsets that are mended. */
  private static final byte NO_CHARACTER = (byte) 0xFF;

  private SecondBytes() {}

  static ByteBuffer mend(ByteBuffer game, Charset charset) {
    SgfBytes bytes = new SgfBytes(ByteWindow.of(game), charset);
    BitSet cut = new BitSet();
    BitSet escapes = new BitSet();
    boolean showsEscapes = false;
    boolean lacksEscapes = false;
    boolean hasKana = charset.equals(Encodings.SHIFT_JIS);
    int next = 0;
    while (next < game.remaining()) {
      int i = next++;
      if (!SgfBytes.isFirstByte(bytes.at(i), hasKana)) {
        continue;
      }
      int second = bytes.at(i + 1);
      int third = bytes.at(i + 2);
      if (second == ']' && bytes.syntaxFollows(i + 2)) {
        cut.set(i);
      } else if (second == '\\' && (third == '\\' || (third == ']' && !endsValue(bytes, i + 2)))) {
        escapes.set(next++);
        showsEscapes |= third == ']' || (bytes.at(i + 3) == ']' && endsValue(bytes, i + 3));
      } else {
        lacksEscapes |= second == '\\' || second == ']';
      }
      next++;
    }
    if (!showsEscapes || lacksEscapes) {
      escapes.clear();
    }
    if (cut.isEmpty() && escapes.isEmpty()) {
      return game;
    }
    ByteBuffer mended = ByteBuffer.allocate(game.remaining());
    for (int i = escapes.nextClearBit(0); i < game.remaining(); i = escapes.nextClearBit(i + 1)) {
      mended.put(cut.get(i) ? NO_CHARACTER : (byte) bytes.at(i));
    }
    return mended.flip();
  }

  private static boolean endsValue(SgfBytes bytes, int bracket) {
    return (bytes.at(bracket + 1) == '[' && !bytes.isQuoted(bracket + 1))
        || bytes.syntaxFollows(bracket + 1);
  }
}
