package io.github.kifukit.internal.dialect;

import io.github.kifukit.game.Color;
import io.github.kifukit.go.Point;
import io.github.kifukit.internal.text.Terminal;
import io.github.kifukit.property.Values;
import io.github.kifukit.record.Comment;
import io.github.kifukit.record.Ending;
import io.github.kifukit.record.Field;
import io.github.kifukit.record.Header;
import io.github.kifukit.shogi.Notation;
import io.github.kifukit.shogi.Piece;
import io.github.kifukit.shogi.PieceType;
import io.github.kifukit.shogi.PositionView;
import io.github.kifukit.shogi.ShogiMove;
import io.github.kifukit.shogi.Square;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/** Shogi moves in SGF, and the private properties for what SGF has no property for. */
public final class SgfExtensions {
  static final String PREFIX = "KK";

  /** The headers in order: {@code key:value}, or the key alone of one in a standard property. */
  public static final String HEADERS = "KKH";

  /** The start position in SFEN. */
  public static final String START = "KKS";

  /** An ending, as {@code kind:winner:word}. */
  public static final String ENDING = "KKE";

  /** The time of a move in milliseconds. */
  public static final String TIME = "KKT";

  /** The evaluation, in the view of the side that moved. */
  public static final String EVALUATION = "KKV";

  public static final String BOOKMARKS = "KKB";

  /** The lines of the comment that are analysis, counted from 0. */
  public static final String ANALYSIS = "KKA";

  private static final Pattern MOVE =
      Pattern.compile("\\s*(?:\\*([PLNSGBRplnsgbr])|([a-i]{2}))([a-i]{2})(\\+?)\\s*");

  private SgfExtensions() {}

  /** Returns a header's key in {@link #HEADERS}: KIF's, or a percent sign and its field's name. */
  public static String listedKey(Header header) {
    boolean hasKey = !header.field().isTyped() || KifHeaders.KEYS.holds(header.field());
    return hasKey
        ? KifHeaders.KEYS.keyFor(header).replace("%", "%25").replace(":", "%3A")
        : "%" + header.field();
  }

  /** Returns the header for a key in {@link #HEADERS}. */
  public static Header listedHeader(String listedKey, String value) {
    for (Field field : Field.values()) {
      if (listedKey.equals("%" + field) && field.isTyped()) {
        return Header.of(field, value);
      }
    }
    String key = listedKey.replace("%3A", ":").replace("%25", "%");
    Header typed = new Header(KifHeaders.KEYS.fieldOf(key), key, value);
    // A key that KIF only reads, such as OPENING, is here the id of a property of that name.
    return KifHeaders.KEYS.keyFor(typed).equals(key) ? typed : new Header(Field.OTHER, key, value);
  }

  /** Returns the values of {@link #ANALYSIS}. */
  public static List<String> analysisLines(Comment comment) {
    List<Comment.Line> lines = comment.lines();
    return IntStream.range(0, lines.size())
        .filter(number -> lines.get(number).analysis())
        .mapToObj(String::valueOf)
        .toList();
  }

  /** Returns a comment with the lines that {@link #ANALYSIS} names flagged. */
  public static Comment withAnalysis(Comment comment, List<String> numbers) {
    List<Comment.Line> lines = comment.lines();
    Set<String> flagged = new HashSet<>(numbers);
    return Comment.of(
        IntStream.range(0, lines.size())
            .mapToObj(
                number ->
                    new Comment.Line(
                        lines.get(number).text(), flagged.contains(String.valueOf(number))))
            .toList());
  }

  /** Writes {@code cgcf} for 7g7f, {@code hbbh+} for 2b8h+ and {@code *Bee} for B*5e. */
  public static String write(ShogiMove move) {
    Square from = move.from().orElse(null);
    return (from == null ? "*" + move.piece().type().usi() : letters(from))
        + letters(move.to())
        + (move.promotes() ? "+" : "");
  }

  /** Reads a move, or throws why it cannot. */
  public static ShogiMove readMove(String value, PositionView position) {
    Matcher move = MOVE.matcher(value);
    if (!move.matches()) {
      throw new IllegalArgumentException(
          Terminal.quote(value) + " is no shogi move; those are written like cgcf, hbbh+ or *Bee");
    }
    boolean promotes = !move.group(4).isEmpty();
    if (move.group(1) == null) {
      return Notation.between(position, square(move.group(2)), square(move.group(3)), promotes);
    }
    Piece piece = Piece.of(position.sideToMove(), PieceType.ofLetter(move.group(1).charAt(0)));
    return new ShogiMove(piece, null, square(move.group(3)), promotes);
  }

  private static String letters(Square square) {
    return new Point(9 - square.file(), square.rank() - 1).toString();
  }

  private static Square square(String letters) {
    Point point = Point.of(letters);
    return Square.of(9 - point.column(), point.row() + 1);
  }

  public static String write(Ending ending) {
    return ending.kind()
        + ":"
        + ending.winner().map(Color::letter).orElse("")
        + ending.word().map(word -> ":" + word).orElse("");
  }

  /** Reads an ending, or throws why it cannot. */
  public static Ending readEnding(String value) {
    String[] parts = value.split(":", 3);
    for (Ending.Kind kind : Ending.Kind.values()) {
      if (kind.toString().equals(parts[0])) {
        return new Ending(
            kind,
            parts.length < 2 ? Optional.empty() : Values.color(parts[1]),
            Optional.empty(),
            parts.length < 3 ? Optional.empty() : Optional.of(parts[2]));
      }
    }
    throw new IllegalArgumentException(Terminal.quote(value) + " is no ending");
  }
}
