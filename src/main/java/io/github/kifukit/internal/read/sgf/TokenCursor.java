package io.github.kifukit.internal.read.sgf;

import static io.github.kifukit.syntax.SgfLexer.CLOSE;
import static io.github.kifukit.syntax.SgfLexer.ID;
import static io.github.kifukit.syntax.SgfLexer.MOVE;
import static io.github.kifukit.syntax.SgfLexer.NODE;
import static io.github.kifukit.syntax.SgfLexer.OPEN;
import static io.github.kifukit.syntax.SgfLexer.VALUE;
import static org.antlr.v4.runtime.Token.EOF;

import io.github.kifukit.internal.antlr.Characters;
import io.github.kifukit.internal.antlr.Scanner;
import org.antlr.v4.runtime.Lexer;

/**
 * Stands at one of the lexer's tokens.
 *
 * <p>Of a value it takes only the opening bracket, until {@link #takeWholeValue} asks for the rest.
 * A stray bracket would otherwise cost a scan to the next {@code ]}, which may be a whole file
 * away.
 */
final class TokenCursor {
  private final Characters text;
  private final Scanner scanner;

  int type;
  int start;
  int end;

  TokenCursor(Characters text, Scanner scanner) {
    this.text = text;
    this.scanner = scanner;
  }

  /** Goes to the first token at or after an offset. */
  TokenCursor moveTo(int offset) {
    end = offset;
    return advance();
  }

  TokenCursor advance() {
    do {
      start = end;
      char first = text.reaches(start) ? text.charAt(start) : 0;
      // A semicolon is half of all tokens, and sparing it a run of the lexer gains a sixth.
      if (first == ';' || first == '[') {
        type = first == ';' ? NODE : VALUE;
        end = start + 1;
      } else {
        match();
      }
    } while (type == Lexer.SKIP);
    return this;
  }

  /** Makes an opening bracket the {@code VALUE} or {@code CUT_VALUE} that the lexer sees there. */
  void takeWholeValue() {
    match();
  }

  private void match() {
    type = scanner.match(start);
    end = scanner.end();
  }

  // Each question below looks at the tokens that follow, and leaves the cursor among them.

  /** Whether a game or a variation starts here, with or without its semicolon. */
  boolean opensTree() {
    return type == OPEN && (advance().type == NODE || startsProperty());
  }

  /** Whether a node with something in it starts here. */
  boolean startsNode() {
    return type == NODE && advance().startsProperty();
  }

  /** A word in small letters before a bracket is more often text than an id. */
  private boolean startsProperty() {
    return type == MOVE
        || (type == ID && Character.isUpperCase(text.charAt(start)) && advance().type == VALUE);
  }

  /** Whether the text from here on looks like what follows a property in a sound game. */
  boolean followsProperty() {
    return switch (type) {
      case EOF -> true;
      case OPEN -> opensTree();
      case NODE -> advance().isPunctuation() || startsProperty();
      case CLOSE -> advance().isPunctuation();
      default -> startsProperty();
    };
  }

  private boolean isPunctuation() {
    return type == NODE || type == OPEN || type == CLOSE || type == EOF;
  }
}
