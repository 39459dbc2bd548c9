package io.github.kifukit.internal.dialect;

import io.github.kifukit.internal.antlr.Grammar;
import io.github.kifukit.syntax.KifLexer;
import io.github.kifukit.syntax.KifParser;

/**
 * Asks KIF's lexer how a text would be read. The writers use this to keep users' text from becoming
 * a line of another kind, without a second description of the format.
 */
public final class KifTokens {
  public static final Grammar<KifParser> GRAMMAR =
      new Grammar<>(KifLexer._ATN, KifLexer::new, KifParser::new, KifParser::game);

  /** Before the moves, a # line with this in it declares the encoding. */
  public static final String ENCODING_IS = "encoding=";

  private KifTokens() {}

  /** Whether a text, after a #, is a file comment that declares nothing wherever it stands. */
  static boolean isFileComment(String text) {
    return !text.contains(ENCODING_IS) && GRAMMAR.skipsWhole("#" + text, KifLexer.FILE_COMMENT);
  }

  /** Whether a text, with a colon after it, is read as the key of a header. */
  static boolean isKey(String text) {
    return GRAMMAR.typeOfWhole(text + "：", KifLexer.DEFAULT_MODE) == KifLexer.KEY;
  }

  /** Whether a text is read as one word where a move may stand, and not as a damaged move. */
  static boolean isWord(String text) {
    int type = GRAMMAR.typeOfWhole(text, KifLexer.BEFORE_MOVE);
    return type == KifLexer.WORD || type == KifLexer.ENDING;
  }

  /** Whether a text is read as the result after まで63手で. */
  static boolean isResult(String text) {
    return GRAMMAR.typeOfWhole(text, KifLexer.COUNTED) == KifLexer.RESULT;
  }

  /** Whether a text has a move somewhere in it. One without an origin counts if {@code orKi2}. */
  static boolean holdsMove(String text, boolean orKi2) {
    return GRAMMAR.hasToken(text, KifLexer.IN_PROSE, type -> orKi2 || type == KifLexer.KIF_MOVE);
  }
}
