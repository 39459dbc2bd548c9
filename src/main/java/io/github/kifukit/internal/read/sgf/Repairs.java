package io.github.kifukit.internal.read.sgf;

import static io.github.kifukit.syntax.SgfLexer.CLOSE;
import static io.github.kifukit.syntax.SgfLexer.ID;
import static io.github.kifukit.syntax.SgfLexer.MOVE;
import static io.github.kifukit.syntax.SgfLexer.NODE;
import static io.github.kifukit.syntax.SgfLexer.OPEN;
import static io.github.kifukit.syntax.SgfLexer.PLAIN_NODE;
import static io.github.kifukit.syntax.SgfLexer.STRAY;
import static io.github.kifukit.syntax.SgfLexer.VALUE;
import static org.antlr.v4.runtime.Token.EOF;

import io.github.kifukit.diagnostic.Diagnostic.Kind;
import io.github.kifukit.internal.antlr.Scanner;
import io.github.kifukit.internal.antlr.TokenStage;
import io.github.kifukit.internal.read.Problems;
import io.github.kifukit.internal.read.Source;
import io.github.kifukit.internal.text.Terminal;
import org.antlr.v4.runtime.Token;

/**
 * The stage between lexer and parser in which all damaged text of one game is repaired, each time
 * with a warning. What comes out is always a run of the grammar's {@code item}s and {@code
 * plainNode}s, and then {@code EOF}. The game's own two parentheses are left out, and variations
 * may still be open at the end.
 */
final class Repairs implements TokenStage {
  /** How many tokens are repaired in one go. Leaving lexer and parser undisturbed gains a tenth. */
  private static final int BATCH = 128;

  private final Source text;
  private final Scanner scanner;
  private final TokenCursor at;
  private final TokenCursor peek;
  private final ValueEnds valueEnds;
  private final SwallowedProperties swallowed;
  private final Problems problems;

  /** One repair may give three tokens. */
  private final Token[] batch = new Token[BATCH + 2];

  private int count;
  private int taken;

  private int depth;
  private boolean ended;

  /** The type of the token that was repaired last. */
  private int previous = OPEN;

  /** Whether a node has begun since the last parenthesis. */
  private boolean inNode;

  /** Whether semicolons end nodes rather than start them, as Sekiyou may write. */
  private boolean semicolonsTrail;

  /** The id of the property that was read last. */
  private String id = "";

  Repairs(Source text, Scanner scanner, Problems problems) {
    this.text = text;
    this.scanner = scanner;
    this.problems = problems;
    at = new TokenCursor(text, scanner).moveTo(0);
    peek = new TokenCursor(text, scanner);
    valueEnds = new ValueEnds(text, scanner);
    swallowed = new SwallowedProperties(text, problems);
  }

  /** Steps over the text before the game and over its opening parenthesis; false if it has none. */
  boolean enterGame() {
    skipProse(false);
    boolean isFound = at.type == OPEN;
    at.advance();
    return isFound;
  }

  /** Skips to the next tree or, if {@code orNode}, to a node outside any. */
  private void skipProse(boolean orNode) {
    boolean warned = false;
    for (; at.type != EOF && !isAtTree() && !(orNode && isAtNode()); at.advance()) {
      if (!warned && at.type == CLOSE) {
        problems.warn(Kind.REPAIRED, at.start, "skipped a spare )");
      } else if (!warned) {
        problems.skip(at.start, "skipped text outside the game");
        warned = true;
      }
    }
  }

  private boolean isAtTree() {
    return at.type == OPEN && peek.moveTo(at.start).opensTree();
  }

  private boolean isAtNode() {
    return at.type == NODE && peek.moveTo(at.start).startsNode();
  }

  @Override
  public Token next() {
    if (taken == count) {
      fillBatch();
    }
    return batch[taken++];
  }

  private void fillBatch() {
    taken = 0;
    count = 0;
    while (count < BATCH && !ended) {
      repairNext();
    }
    if (count == 0) {
      emit(EOF, at.start, at.start);
    }
  }

  private void repairNext() {
    switch (at.type) {
      case NODE -> node();
      case MOVE -> {
        assumeSemicolon();
        pass();
      }
      case ID -> property();
      case VALUE -> furtherValue();
      case OPEN -> open();
      case CLOSE -> close();
      case EOF -> {
        problems.warn(
            Kind.CUT_SHORT,
            at.start,
            text.endsInput()
                ? "the file is cut short or lacks a ): the game is read as far as it goes"
                : "the game is cut short or lacks a ): the next game starts inside it");
        ended = true;
      }
      default -> skipStray();
    }
  }

  private void emit(int type, int start, int end) {
    batch[count++] = scanner.token(type, start, end);
    previous = type;
  }

  /** Hands on the lexer's token as it is. */
  private void pass() {
    emit(at.type, at.start, at.end);
    at.advance();
  }

  /**
   * Joins a semicolon and a move that are a whole node, other than the root, into one token. That
   * makes reading 1.6 times as fast.
   */
  private void node() {
    inNode = true;
    int start = at.start;
    if (at.advance().type != MOVE || at.start != start + 1 || (depth == 0 && previous == OPEN)) {
      emit(NODE, start, start + 1);
      return;
    }
    int end = at.end;
    int next = at.advance().type;
    if (next == NODE || next == OPEN || next == CLOSE) {
      emit(PLAIN_NODE, start, end);
    } else {
      emit(NODE, start, start + 1);
      emit(MOVE, start + 1, end);
    }
  }

  /** Starts a node, unless one has begun. */
  private void assumeSemicolon() {
    if (inNode) {
      return;
    }
    // A reference diagram never has one, and gets a warning of its own.
    boolean isDiagram = depth > 0 && text.text(at.start, at.end).equals(ReferenceDiagrams.NAME);
    if (!semicolonsTrail && !isDiagram) {
      problems.warn(
          Kind.REPAIRED,
          at.start,
          depth == 0 && previous == OPEN
              ? "a game starts with (; and the semicolon is missing"
              : "a node starts with a semicolon; one is assumed here");
    }
    inNode = true;
    emit(NODE, at.start, at.start);
  }

  private void property() {
    if (!hasValue()) {
      skipStray();
      return;
    }
    int start = at.start;
    int end = at.end;
    id = Ids.at(text, start, end);
    if (Ids.lacksCapitals(text, start, end)) {
      String written = Terminal.quote(text.text(start, end));
      problems.warn(
          Kind.REPAIRED, start, "an id needs capitals; read " + written + " as if it had them");
    }
    // The lexer misses a move whose id is a small letter, or whose value holds a [.
    boolean isMove = Ids.isMove(id);
    // Any other property after a variation is left to the node before that.
    if (previous == OPEN || isMove || semicolonsTrail) {
      assumeSemicolon();
    }
    int valueStart = at.advance().start;
    int valueEnd = readValue();
    if (!ended && isMove) {
      emit(MOVE, start, valueEnd);
    } else if (!ended) {
      emit(ID, start, end);
      emit(VALUE, valueStart, valueEnd);
    }
  }

  private void furtherValue() {
    if (previous != VALUE && previous != MOVE) {
      skipStray();
      return;
    }
    id = previous == MOVE ? "B" : id;
    int start = at.start;
    int end = readValue();
    if (!ended) {
      emit(VALUE, start, end);
    }
  }

  /** Steps over a value and returns its end. One that is cut short ends the game. */
  private int readValue() {
    int start = at.start;
    at.takeWholeValue();
    int end = at.end;
    ended = at.type != VALUE;
    at.advance();
    if (ended) {
      problems.lose(
          Kind.CUT_SHORT,
          start,
          "the file is cut short inside this value, or its ] is missing or has a backslash before"
              + " it; the value is skipped, and the game is read as far as it goes");
      return end;
    }
    if (!looksDamaged(start, end)) {
      return end;
    }
    int realEnd = valueEnds.find(id, end);
    if (realEnd == end) {
      swallowed.check(id, start, end);
    } else {
      problems.warn(
          Kind.REPAIRED,
          end - 1,
          "a ] in text needs a backslash before it; this one is read as text");
      at.moveTo(realEnd);
    }
    return realEnd;
  }

  /** A quick look that every damaged value fails, and few sound ones. */
  private boolean looksDamaged(int start, int end) {
    for (int i = end - 2; i > start && text.charAt(i) != ']'; i--) {
      if (text.charAt(i) == '[') {
        return true;
      }
    }
    return at.type == STRAY || (at.type == ID && (text.charAt(at.start) > 'Z' || !hasValue()));
  }

  private boolean hasValue() {
    return peek.moveTo(at.end).type == VALUE;
  }

  /** Skips a run of words and brackets that belong to no property, as one problem. */
  private void skipStray() {
    int start = at.start;
    int end;
    do {
      end = at.end;
      at.advance();
    } while (at.type == STRAY || at.type == VALUE || (at.type == ID && !hasValue()));
    problems.skip(
        start, "skipped " + Terminal.quote(text.text(start, end)) + ", which is no property");
  }

  private void open() {
    problems.refuseIfTooDeep(at.start, depth + 1);
    semicolonsTrail |= previous == NODE && peek.moveTo(at.end).type != NODE;
    depth++;
    inNode = false;
    pass();
  }

  private void close() {
    if (depth == 0) {
      leaveGame();
      return;
    }
    depth--;
    inNode = false;
    pass();
  }

  /**
   * The text holds one game, so a node or a tree after its last parenthesis is still part of it.
   */
  private void leaveGame() {
    int parenthesis = at.start;
    at.advance();
    skipProse(true);
    ended = at.type == EOF;
    if (!ended) {
      problems.warn(Kind.REPAIRED, parenthesis, "skipped a spare ), after which the game goes on");
    }
  }
}
