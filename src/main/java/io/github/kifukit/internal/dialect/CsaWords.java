package io.github.kifukit.internal.dialect;

import io.github.kifukit.game.Color;
import io.github.kifukit.record.Comment;
import io.github.kifukit.record.Field;
import io.github.kifukit.record.TimeControl;
import java.util.List;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** The words of CSA. */
public final class CsaWords {
  public static final String TIME_LIMIT = "TIME_LIMIT";
  public static final String TIME = "TIME";

  /** Keys without their dollar sign. */
  public static final HeaderKeys KEYS = new HeaderKeys(Field::csaKeys);

  private static final Pattern ENDING = Pattern.compile("[-+A-Z_0-9]+");
  private static final Pattern ESCAPE = Pattern.compile("\\\\([\\\\n])");

  private CsaWords() {}

  /** Returns what a key means. Where CSA has no key for a field, KIF's stands in. */
  public static Field fieldOf(String key) {
    Field own = KEYS.fieldOf(key);
    Field borrowed = KifHeaders.KEYS.fieldOf(key);
    return own != Field.OTHER || KEYS.holds(borrowed) ? own : borrowed;
  }

  /** Returns the key of a rating, which shogi-server writes after an apostrophe. */
  public static String ratingKey(Color color) {
    return KEYS.standardKey(color == Color.BLACK ? Field.BLACK_RATING : Field.WHITE_RATING);
  }

  /** Returns a time control as {@code $TIME} has it. */
  public static String inSeconds(TimeControl control) {
    return control.main() + "+" + control.byoyomi() + "+" + control.increment();
  }

  public static String sign(Color color) {
    return color == Color.BLACK ? "+" : "-";
  }

  public static Color sideOf(char sign) {
    return sign == '+' ? Color.BLACK : Color.WHITE;
  }

  /** Whether a word can follow the percent sign. */
  public static boolean isEndingWord(String word) {
    return ENDING.matcher(word).matches();
  }

  /** Only a note can have line breaks. */
  public static String escapeNote(String note) {
    return Comment.of(note).text().replace("\\", "\\\\").replace("\n", "\\n");
  }

  public static String unescapeNote(String note) {
    return ESCAPE.matcher(note).replaceAll(escape -> escape.group(1).equals("n") ? "\n" : "\\\\");
  }

  /** Returns the number that an analysis line starts with: {@code '** 30 +7776FU #1234}. */
  public static @Nullable Integer evaluationIn(Comment.Line line) {
    if (!line.analysis() || !line.text().startsWith(" ")) {
      return null;
    }
    int end = line.text().indexOf(' ', 1);
    return CommentLines.integer(line.text().substring(1, end < 0 ? line.text().length() : end));
  }

  /** Returns the first such number of a comment, and removes its line unless that says more. */
  public static @Nullable Integer takeEvaluation(List<Comment.Line> lines) {
    return CommentLines.takeFirst(lines, CsaWords::evaluationIn, CsaWords::saysMore);
  }

  /** Whether such a line has more than the number, and so stays in the comment. */
  public static boolean saysMore(Comment.Line line) {
    return line.text().stripTrailing().indexOf(' ', 1) >= 0;
  }
}
