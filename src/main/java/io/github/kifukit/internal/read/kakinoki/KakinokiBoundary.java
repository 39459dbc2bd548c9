package io.github.kifukit.internal.read.kakinoki;

import io.github.kifukit.internal.decode.ByteWindow;
import io.github.kifukit.internal.decode.Encodings;
import io.github.kifukit.internal.dialect.KifHeaders;
import io.github.kifukit.internal.dialect.KifTokens;
import io.github.kifukit.internal.read.Boundary;
import io.github.kifukit.internal.read.Glimpse;
import io.github.kifukit.internal.text.Japanese;
import io.github.kifukit.record.Field;
import io.github.kifukit.syntax.KifLexer;
import java.nio.charset.Charset;
import java.util.List;
import org.antlr.v4.runtime.Token;

/**
 * Finds where the next game of KIF or KI2 starts: with the headers after a game, if they lead to a
 * diagram or to a first move, or name the players again.
 */
final class KakinokiBoundary extends Boundary {
  private static final String DIAGRAM = "diagram";
  private static final String MOVES_HEADING = "moves heading";
  private static final String BLACK = "black";
  private static final String WHITE = "white";

  /** What a line may be in if it means nothing in Shift_JIS. */
  private static final List<String> RARER_ENCODINGS = List.of("EUC-JP", "GB18030");

  private final KakinokiFormat format;

  /** Where the last line with a move or a summary is; -1 before the first. */
  private int lastPlayAt = -1;

  /**
   * Whether the first headers are over: at an empty line, a hand, a diagram or the moves' heading.
   */
  private boolean isPastHeaders;

  private boolean isAtStartOfVariation;
  private boolean isInDiagram;
  private boolean isAfterRow;

  /** Whether the held lines start as only a file does: with a byte order mark or a declaration. */
  private boolean holdsStartOfFile;

  KakinokiBoundary(KakinokiFormat format) {
    this.format = format;
  }

  @Override
  protected int skipRoutine(ByteWindow bytes, int start) {
    isPastHeaders = isPastHeaders || (!ownSubjects.isEmpty() && isBeforeEmptyLine(bytes, start));
    boolean isAmongMoves = hasMoves() && !isAtStartOfVariation;
    while (true) {
      int first = start;
      int sign = bytes.at(first);
      while (sign == ' ' || sign == '\n' || sign == '\r') {
        sign = bytes.at(++first);
      }
      if (isAmongMoves && startsWithAMove(bytes, first)) {
        lastPlayAt = first;
      } else if (sign != '*') {
        return start;
      }
      start = bytes.endOfLine(first);
    }
  }

  private static boolean isBeforeEmptyLine(ByteWindow bytes, int lineBreak) {
    int next = bytes.at(lineBreak + (bytes.startsWith("\r\n", lineBreak) ? 2 : 1));
    return next == '\n' || next == '\r';
  }

  /** Knows a move's number, and the marks ▲ and △ in UTF-8 and in Shift_JIS. */
  private static boolean startsWithAMove(ByteWindow bytes, int start) {
    int first = bytes.at(start);
    if (first <= '9') {
      int end = start;
      while (first >= '0' && first <= '9') {
        first = bytes.at(++end);
      }
      return end > start && first == ' ';
    }
    return first == 0xE2
        ? bytes.at(start + 1) == 0x96 && bytes.at(start + 2) >> 1 == 0xB2 >> 1
        : first == 0x81 && bytes.at(start + 1) >> 1 == 0xA2 >> 1;
  }

  @Override
  protected boolean startsNextGame(Glimpse line) {
    if (isMeaningless(line) && !line.startsWith('#')) {
      findMeaning(line.widen());
    }
    boolean startsFile = line.hasSkipped(KifLexer.DECLARATION) || line.hasByteOrderMark();
    if (startsFile && !holdsStartOfFile && (hasMoves() || !ownSubjects.isEmpty())) {
      if (isHolding() && heldLinesAreAGame()) {
        return true;
      }
      release();
      hold(line);
      holdsStartOfFile = true;
    }
    if (line.startsWith('#')) {
      takeFileComment(line);
      return false;
    }
    return switch (line.type()) {
      case KifLexer.KEY, KifLexer.HAND_OWNER -> takeHeader(line, subjectOf(line));
      case KifLexer.MOVES_HEADING -> takeHeader(line, MOVES_HEADING);
      case KifLexer.FILE_LABELS, KifLexer.BORDER, KifLexer.ROW_START -> takeDiagram(line);
      case KifLexer.NUMBER -> format == KakinokiFormat.KIF && takeNumbered(line);
      case KifLexer.MARK, KifLexer.SQUARE, KifLexer.SAME ->
          takePlay(line, format == KakinokiFormat.KI2 && isHolding() && followsAKi2Game(line));
      case KifLexer.UNTIL -> takePlay(line, false);
      case KifLexer.VARIATION -> {
        keepHeldLines();
        isAtStartOfVariation = true;
        yield false;
      }
      default -> false;
    };
  }

  private static void findMeaning(Glimpse line) {
    if (line.charset().equals(Encodings.SHIFT_JIS)) {
      for (int i = 0; i < RARER_ENCODINGS.size() && isMeaningless(line); i++) {
        line.retryIn(Charset.forName(RARER_ENCODINGS.get(i)));
      }
    }
  }

  private static boolean isMeaningless(Glimpse line) {
    return line.type() == KifLexer.STRAY || line.type() == Token.EOF;
  }

  private static String subjectOf(Glimpse keyAndColon) {
    String key = Japanese.strip(keyAndColon.tokenTextWithout(1));
    Field field = KifHeaders.KEYS.fieldOf(key);
    return field == Field.BLACK ? BLACK : field == Field.WHITE ? WHITE : key;
  }

  private void takeFileComment(Glimpse line) {
    if (isPastHead() || ownSubjects.contains(DIAGRAM)) {
      hold(line);
    }
    if (!hasMoves()) {
      declare(nameAfter(KifTokens.ENCODING_IS, line), line);
    }
  }

  private boolean takeHeader(Glimpse line, String subject) {
    // A header inside a diagram shows that its file was cut short.
    if (holdsStartOfFile || (isInDiagram && line.type() == KifLexer.KEY)) {
      return true;
    }
    isInDiagram = false;
    if (!isPastHeaders && !hasMoves()) {
      // An unbroken run of headers is one valid head, however often they repeat.
      isPastHeaders = line.type() != KifLexer.KEY;
      note(subject);
      return false;
    }
    // Of all headers, the time at which a game ended is the one that is known only after it.
    boolean isOwn =
        !ownSubjects.contains(subject)
            && (!isPastHead() || KifHeaders.KEYS.fieldOf(subject) == Field.END_DATE);
    if (isOwn && heldSubjects.isEmpty()) {
      release();
    } else {
      hold(line);
    }
    // Held lines that name a player twice are more than one game, so no later line tells more.
    boolean isTelling = !note(subject) && isHolding() && namesAGame(subject);
    return isTelling && decide(heldLinesAreAGame());
  }

  private boolean takeDiagram(Glimpse line) {
    int type = line.type();
    boolean starts = type == KifLexer.FILE_LABELS || (type == KifLexer.BORDER && !isInDiagram);
    isInDiagram = starts || (isInDiagram && !(type == KifLexer.BORDER && isAfterRow));
    isAfterRow = type == KifLexer.ROW_START;
    if (!starts) {
      return false;
    }
    boolean isNext =
        hasMoves()
            || holdsStartOfFile
            || ownSubjects.contains(DIAGRAM)
            || (isPastHead() ? !heldSubjects.isEmpty() : heldLinesAreAGame());
    if (!decide(isNext)) {
      note(DIAGRAM);
      isPastHeaders = true;
    }
    return isNext;
  }

  private boolean takeNumbered(Glimpse line) {
    boolean isFirst = isOne(line.tokenText());
    int next = line.advance();
    // A title may start with a number too: 2020 名人戦.
    boolean isTitle = !isFirst && (next == KifLexer.WORD || next == Token.EOF);
    if (isTitle) {
      return false;
    }
    if (!isFirst && hasMoves()) {
      keepHeldLines();
    }
    boolean followsHeaders = holdsStartOfFile || !heldSubjects.isEmpty();
    return takePlay(line, followsHeaders && !isAtStartOfVariation);
  }

  private static boolean isOne(String number) {
    int value = 0;
    for (int i = 0; i < number.length() && value < 2 && number.charAt(i) != '.'; i++) {
      value = 10 * value + Character.digit(number.charAt(i), 10);
    }
    return value == 1;
  }

  /** KI2 numbers no moves, so only what stands before a move shows that it is a first one. */
  private boolean followsAKi2Game(Glimpse line) {
    boolean hasEnded = hasMoves() && endsALine(line.widenAt(lastPlayAt));
    return holdsStartOfFile
        || (!isAtStartOfVariation
            && heldSubjects.stream().anyMatch(subject -> hasEnded || repeats(subject)));
  }

  private static boolean endsALine(Glimpse line) {
    int type = line.type();
    while (type != Token.EOF && type != KifLexer.UNTIL && type != KifLexer.ENDING) {
      type = line.advance();
    }
    return type != Token.EOF;
  }

  /** Takes a move or a summary, which {@code isFirst} if it looks like the first of a game. */
  private boolean takePlay(Glimpse line, boolean isFirst) {
    if (decide(isHolding() && ((isFirst && hasMoves()) || heldLinesAreAGame()))) {
      return true;
    }
    lastPlayAt = line.offset();
    isAtStartOfVariation = false;
    isInDiagram = false;
    return false;
  }

  @Override
  protected boolean heldLinesAreAGame() {
    boolean namesAPlayerAgain = repeats(BLACK) || repeats(WHITE);
    if (hasMoves()) {
      return namesAPlayerAgain || heldSubjects.contains(KifHeaders.HANDICAP);
    }
    // In a head, one header may well stand twice.
    return (namesAPlayerAgain || repeats(KifHeaders.HANDICAP))
        && heldSubjects.stream().filter(this::repeats).count() > 1;
  }

  private boolean decide(boolean isNextGame) {
    if (!isNextGame) {
      keepHeldLines();
    }
    return isNextGame;
  }

  private void keepHeldLines() {
    release();
    holdsStartOfFile = false;
  }

  private static boolean namesAGame(String subject) {
    return subject.equals(BLACK) || subject.equals(WHITE) || subject.equals(KifHeaders.HANDICAP);
  }

  private boolean hasMoves() {
    return lastPlayAt >= 0;
  }

  private boolean isPastHead() {
    return hasMoves() || ownSubjects.contains(MOVES_HEADING);
  }
}
