package io.github.kifukit.internal.decode;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import java.nio.ByteBuffer;
import java.nio.charset.Charset;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Frames a format of lines: a game starts at the first opening line after a move. */
public final class LineFraming extends Framing {
  private enum Line {
    OPENING,
    MOVE,
    WHOLE_GAME,
    OTHER
  }

  private static final String ENCODING = "encoding=";

  /** UGF names its encoding so, but some programs name a language. */
  private static final String LANGUAGE = "Lang=";

  /** A line shows its kind within this many bytes. */
  private static final int GLANCE = 64;

  private static final List<String> COLON = spellings("：");
  private static final List<String> VARIATION = spellings("変化");
  private static final List<String> BLACK = spellings("▲");

  /** KIF and KI2. */
  public static final Framing KAKINOKI =
      new LineFraming(Encodings.SHIFT_JIS, ENCODING, "#", LineFraming::ofKakinoki);

  public static final Framing CSA =
      new LineFraming(Encodings.SHIFT_JIS, ENCODING, "'", LineFraming::ofCsa);

  /** One game a line. */
  public static final Framing USI =
      new LineFraming(Encodings.SHIFT_JIS, null, "", line -> Line.WHOLE_GAME);

  public static final Framing GIB =
      new LineFraming(null, null, "", line -> byStart(line, "\\HS", "\\GS"));

  public static final Framing UGF =
      new LineFraming(
          Encodings.SHIFT_JIS, LANGUAGE, LANGUAGE, line -> byStart(line, "[Header]", "[Data]"));

  /** One game, in no customary encoding. */
  public static final Framing UNKNOWN = oneGame(null);

  private final @Nullable String keyword;
  private final String declarationSign;
  private final Function<String, Line> kinds;

  private LineFraming(
      @Nullable Charset custom,
      @Nullable String keyword,
      String declarationSign,
      Function<String, Line> kinds) {
    super(custom, keyword);
    this.keyword = keyword;
    this.declarationSign = declarationSign;
    this.kinds = kinds;
  }

  /** Returns the framing of files that hold one game and declare no encoding. */
  public static Framing oneGame(@Nullable Charset custom) {
    return new LineFraming(custom, null, "", line -> Line.OTHER);
  }

  @Override
  boolean declaresForFile() {
    return true;
  }

  @Override
  List<Frame> frames(ByteBuffer bytes) {
    List<Frame> frames = new ArrayList<>();
    String declaration = null;
    boolean hasMoves = false;
    for (int start = bytes.position(), end; start < bytes.limit(); start = end + 1) {
      end = endOfLine(bytes, start);
      int first = isByteOrderMark(bytes, start) ? start + 3 : start;
      // Most lines are moves, and after one of them only an opening line matters.
      if (first == end || (hasMoves && " +-T*".indexOf(bytes.get(first)) >= 0)) {
        continue;
      }
      String line = latin1(bytes, first, Math.min(end, first + GLANCE));
      int declares =
          keyword != null && line.startsWith(declarationSign) ? line.indexOf(keyword) : -1;
      Line kind = first > start ? Line.OPENING : kinds.apply(line);
      if (hasMoves && (kind == Line.OPENING || kind == Line.WHOLE_GAME)) {
        frames.add(new Frame(start, declaration));
        declaration = null;
        hasMoves = false;
      }
      hasMoves |= kind == Line.MOVE || kind == Line.WHOLE_GAME;
      if (keyword != null && declares >= 0 && declaration == null && !hasMoves) {
        String name = line.substring(declares + keyword.length()).strip().split(" ", 2)[0];
        declaration =
            keyword.equals(LANGUAGE) && Encodings.named(name).isEmpty() ? null : nameIn(name);
      }
    }
    frames.add(new Frame(bytes.limit(), declaration));
    return frames;
  }

  private static int endOfLine(ByteBuffer bytes, int start) {
    byte[] array = bytes.array();
    int offset = bytes.arrayOffset();
    int limit = offset + bytes.limit();
    int end = offset + start;
    while (end < limit && array[end] != '\n' && array[end] != '\r') {
      end++;
    }
    return end - offset;
  }

  private static Line ofKakinoki(String line) {
    String text = line.stripLeading();
    if (text.isEmpty() || "*&".indexOf(text.charAt(0)) >= 0) {
      return Line.OTHER;
    }
    if (Character.isDigit(text.charAt(0)) || startsWithAny(text, BLACK)) {
      return Line.MOVE;
    }
    boolean isHeader =
        (text.contains(COLON.get(0)) || text.contains(COLON.get(1)))
            && !startsWithAny(text, VARIATION);
    return isHeader || text.startsWith("#KI") || text.startsWith("# -") ? Line.OPENING : Line.OTHER;
  }

  private static Line ofCsa(String line) {
    return switch (line.charAt(0)) {
      case '+', '-', '%' -> Line.MOVE;
      case '/', 'V', 'N' -> Line.OPENING;
      default -> line.startsWith("'CSA") ? Line.OPENING : Line.OTHER;
    };
  }

  private static Line byStart(String line, String opening, String moves) {
    return line.startsWith(opening)
        ? Line.OPENING
        : line.startsWith(moves) ? Line.MOVE : Line.OTHER;
  }

  private static boolean startsWithAny(String line, List<String> spellings) {
    return line.startsWith(spellings.get(0)) || line.startsWith(spellings.get(1));
  }

  /** Returns the bytes of a word in the two encodings that shogi files are joined in. */
  private static List<String> spellings(String word) {
    return List.of(
        new String(word.getBytes(UTF_8), ISO_8859_1),
        new String(word.getBytes(Encodings.SHIFT_JIS), ISO_8859_1));
  }
}
