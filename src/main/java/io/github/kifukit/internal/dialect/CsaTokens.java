package io.github.kifukit.internal.dialect;

import io.github.kifukit.internal.antlr.Grammar;
import io.github.kifukit.syntax.CsaLexer;
import io.github.kifukit.syntax.CsaParser;

/** Asks CSA's lexer how a text would be read. */
public final class CsaTokens {
  public static final Grammar<CsaParser> GRAMMAR =
      new Grammar<>(CsaLexer._ATN, CsaLexer::new, CsaParser::new, CsaParser::games);

  private CsaTokens() {}

  /** Whether a text, after an apostrophe, is a file comment and means nothing more. */
  public static boolean isFileComment(String text) {
    return GRAMMAR.typeOfWhole("'" + text, CsaLexer.DEFAULT_MODE) == CsaLexer.FILE_COMMENT;
  }
}
