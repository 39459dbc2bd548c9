package io.github.kifukit.internal.decode;

import java.nio.ByteBuffer;
import java.nio.charset.Charset;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;

/**
 * Frames SGF by counting its parentheses outside brackets. The lexer cannot do this: in Shift_JIS,
 * GBK and Big5 the bytes of {@code \} and {@code ]} are also second bytes of characters, so only
 * what follows a bracket tells whether it ends a value.
 */
public final class SgfFraming extends Framing {
  public static final Framing INSTANCE = new SgfFraming();

  /** How far to look ahead for a sign or a name. */
  private static final int GLANCE = 256;

  private static final int ESCAPE = 0x1B;

  /** The charsets in which a second byte can be ASCII's backslash or bracket. */
  private static final Set<String> OVERLAPPING =
      Set.of("windows-31j", "GB18030", "x-windows-950", "Big5-HKSCS");

  private SgfFraming() {
    super(null, "CA");
  }

  @Override
  boolean declaresForFile() {
    return false;
  }

  @Override
  List<Frame> frames(ByteBuffer bytes) {
    List<Frame> frames = new ArrayList<>();
    // Roots inside the open game. They start games if nothing closes that one.
    List<Frame> inner = new ArrayList<>();
    String declaration = null;
    int depth = 0;
    int tree = -1;
    int nodes = 0;
    boolean isRoot = false;
    for (int i = bytes.position(); i < bytes.limit(); i++) {
      byte b = bytes.get(i);
      if (b == '(' && (depth > 0 || syntaxFollows(bytes, i + 1) || at(bytes, i + 1) == ';')) {
        isRoot = depth++ == 0;
        if (isRoot && tree >= 0) {
          frames.add(new Frame(isByteOrderMark(bytes, i - 3) ? i - 3 : i, declaration));
          declaration = null;
        }
        tree = i;
        nodes = 0;
      } else if (b == ')' && depth > 0 && --depth == 0 && !inner.isEmpty()) {
        declaration = inner.get(0).declaration();
        inner.clear();
      } else if (b == ';') {
        nodes++;
      } else if (b == '[' && depth > 0) {
        String id = nodes <= 1 ? idBefore(bytes, i) : "";
        if (!isRoot && (id.equals("GM") || id.equals("FF") || id.equals("CA"))) {
          inner.add(new Frame(tree, declaration, true));
          declaration = null;
          isRoot = true;
        }
        int end = endOfValue(bytes, i + 1);
        if (id.equals("CA") && declaration == null) {
          declaration = nameIn(latin1(bytes, i + 1, Math.min(end, i + GLANCE)));
        }
        i = end;
      }
    }
    frames.addAll(inner);
    frames.add(new Frame(bytes.limit(), declaration));
    return frames;
  }

  private static String idBefore(ByteBuffer bytes, int bracket) {
    int end = bracket;
    while (Character.isWhitespace(at(bytes, end - 1))) {
      end--;
    }
    boolean hasTwo = isCapital(at(bytes, end - 2)) && !isCapital(at(bytes, end - 3));
    return hasTwo ? latin1(bytes, end - 2, end) : "";
  }

  private static int endOfValue(ByteBuffer bytes, int start) {
    for (int i = start; i < bytes.limit(); i++) {
      byte b = bytes.get(i);
      if (b == ESCAPE && (at(bytes, i + 1) == '$' || at(bytes, i + 2) == 'I')) {
        // ISO-2022-JP spells its characters with any of ASCII's signs, up to the next escape.
        while (at(bytes, i + 1) >= ' ') {
          i++;
        }
      } else if (b == ']') {
        int before = i - 1;
        while (bytes.get(before) == '\\') {
          before--;
        }
        boolean isPlain = bytes.get(before) >= 0;
        boolean isEscaped = isPlain && (i - before) % 2 == 0;
        if (!isEscaped && ((isPlain && at(bytes, i + 1) == ';') || valueOpensNext(bytes, i + 1))) {
          return i;
        }
      }
    }
    return bytes.limit();
  }

  /** Inside a value the next bracket is a closing one; outside, it opens a value. */
  private static boolean valueOpensNext(ByteBuffer bytes, int start) {
    for (int i = start; i < bytes.limit(); i++) {
      if (bytes.get(i) == ']') {
        return false;
      }
      if (bytes.get(i) == '[' && bytes.get(i - 1) >= 0 && bytes.get(i - 1) != '\\') {
        return !isQuoted(bytes, i + 1);
      }
    }
    return true;
  }

  /** Whether only signs lie before the end, or before a property with a whole value. */
  private static boolean syntaxFollows(ByteBuffer bytes, int start) {
    int i = start;
    while (i < bytes.limit()
        && ((bytes.get(i) >= 0 && bytes.get(i) <= ' ')
            || "();".indexOf(bytes.get(i)) >= 0
            || isByteOrderMark(bytes, i))) {
      i += bytes.get(i) < 0 ? 3 : 1;
      if (i - start > GLANCE) {
        return true;
      }
    }
    if (!isCapital(at(bytes, i))) {
      return i >= bytes.limit();
    }
    while (Character.isLetter(at(bytes, i)) && i - start < GLANCE) {
      i++;
    }
    while (at(bytes, i) == ' ') {
      i++;
    }
    return at(bytes, i) == '[' && !isQuoted(bytes, i + 1);
  }

  /** A property that a comment quotes has a backslash before its closing bracket. */
  private static boolean isQuoted(ByteBuffer bytes, int value) {
    int i = value;
    while (at(bytes, i) >= ' ' && "[]".indexOf(at(bytes, i)) < 0) {
      i++;
    }
    return at(bytes, i) == ']' && at(bytes, i - 1) == '\\' && at(bytes, i - 2) >= 0;
  }

  private static boolean isCapital(int b) {
    return b >= 'A' && b <= 'Z';
  }

  /**
   * Undoes two things. Servers cut a name after a character's first byte, which then takes the
   * closing bracket for its second. MultiGo puts a backslash before a second byte that looks like a
   * backslash or a bracket.
   */
  @Override
  ByteBuffer mend(ByteBuffer game, Charset charset) {
    if (!OVERLAPPING.contains(charset.name())) {
      return game;
    }
    List<Integer> cut = new ArrayList<>();
    List<Integer> escapes = new ArrayList<>();
    boolean showsEscapes = false;
    boolean lacksEscapes = false;
    boolean hasKana = charset.equals(Encodings.SHIFT_JIS);
    int next = game.position();
    while (next < game.limit()) {
      int i = next++;
      int first = game.get(i) & 0xFF;
      if (first <= 0x80 || (hasKana && first >= 0xA0 && first < 0xE0)) {
        continue;
      }
      int second = at(game, i + 1);
      int third = at(game, i + 2);
      if (second == ']' && syntaxFollows(game, i + 2)) {
        cut.add(i);
      } else if (second == '\\' && (third == '\\' || (third == ']' && !endsValue(game, i + 2)))) {
        escapes.add(next++);
        showsEscapes |= third == ']' || (at(game, i + 3) == ']' && endsValue(game, i + 3));
      } else {
        lacksEscapes |= second == '\\' || second == ']';
      }
      next++;
    }
    if (!showsEscapes || lacksEscapes) {
      escapes.clear();
    }
    return cut.isEmpty() && escapes.isEmpty() ? game : without(game, cut, escapes);
  }

  private static boolean endsValue(ByteBuffer bytes, int bracket) {
    int next = at(bytes, bracket + 1);
    return (next == '[' && !isQuoted(bytes, bracket + 2)) || syntaxFollows(bytes, bracket + 1);
  }

  /** Drops the escapes, and gives each cut character a byte that is valid in no charset here. */
  private static ByteBuffer without(ByteBuffer game, List<Integer> cut, List<Integer> escapes) {
    Set<Integer> invalid = Set.copyOf(cut);
    Set<Integer> dropped = Set.copyOf(escapes);
    ByteBuffer mended = ByteBuffer.allocate(game.remaining());
    for (int i = game.position(); i < game.limit(); i++) {
      if (!dropped.contains(i)) {
        mended.put(invalid.contains(i) ? (byte) 0xFF : game.get(i));
      }
    }
    return mended.flip();
  }
}
