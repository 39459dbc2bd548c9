package io.github.kifukit.read.sheet;

import static java.util.Objects.requireNonNull;

import io.github.kifukit.driver.Parse;
import io.github.kifukit.read.Problems;
import io.github.kifukit.read.ShogiTranscript;
import io.github.kifukit.read.Source;
import io.github.kifukit.record.Comment;
import io.github.kifukit.record.Ending;
import io.github.kifukit.record.Field;
import io.github.kifukit.record.GameRecord;
import io.github.kifukit.record.Header;
import io.github.kifukit.shogi.Notation;
import io.github.kifukit.shogi.PieceType;
import io.github.kifukit.shogi.Position;
import io.github.kifukit.shogi.ShogiMove;
import io.github.kifukit.shogi.Square;
import io.github.kifukit.text.Japanese;
import io.github.kifukit.text.Terminal;
import io.github.kifukit.vocabulary.CommentLines;
import io.github.kifukit.vocabulary.KifHeaders;
import java.util.List;
import org.antlr.v4.runtime.Token;
import org.antlr.v4.runtime.misc.ParseCancellationException;
import org.jspecify.annotations.Nullable;

/**
 * The meaning of each line that KIF and KI2 share. ANTLR generates separate context classes for the
 * two grammars, so their visitors hand over tokens.
 */
public final class Sheet {
  /** The two formats differ in these few rules. */
  public enum Dialect {
    KIF,
    KI2
  }

  /** A rank of a diagram. */
  public record Row(Token first, List<Token> cells) {}

  private final Source text;
  private final Problems problems;
  private final Dialect dialect;
  private final ShogiTranscript transcript;
  private final StartPosition start;
  private final Endings endings;

  /** Whether any line was one that only a shogi record has. */
  private boolean recognised;

  private boolean inVariation;
  private @Nullable Token unknownWord;

  public Sheet(Source text, Problems problems, Dialect dialect) {
    this.text = text;
    this.problems = problems;
    this.dialect = dialect;
    transcript =
        new ShogiTranscript(
            problems, dialect == Dialect.KIF ? CommentLines::takeEvaluation : lines -> null);
    start = new StartPosition(text, problems);
    endings = new Endings(transcript, problems, dialect == Dialect.KI2);
  }

  /** Reads the piece at the end of a token: 銀, 全 or 成銀. */
  static PieceType pieceType(Source text, Token token) {
    int last = token.getStopIndex();
    PieceType type = PieceType.ofSymbol(text.charAt(last));
    return last > token.getStartIndex() && text.charAt(last - 1) == '成' ? type.promoted() : type;
  }

  /** Calls {@code item} until the text ends, and explains each line on which it fails. */
  public @Nullable GameRecord read(Parse<?> parse, Runnable item) {
    while (!parse.atEnd() && !problems.isFull()) {
      Token first = parse.next();
      try {
        item.run();
      } catch (ParseCancellationException mistake) {
        String kind = parse.parser().getVocabulary().getSymbolicName(first.getType());
        explain(new Mistake(kind, first.getStartIndex(), parse.recover(first)));
      }
    }
    if (!recognised) {
      problems.replaceWith(
          0, "this is not a game record: it has no moves, no diagram and no shogi headers");
      return null;
    }
    closeMainLine();
    return transcript.finish();
  }

  private void explain(Mistake mistake) {
    if (!mistake.isInDiagram()) {
      failLine(mistake.place(), mistake.message(text, dialect));
      return;
    }
    if (!start.isUnreadable()) {
      problems.error(mistake.place(), mistake.message(text, dialect));
    }
    start.markUnreadable();
    recognised |= !mistake.kind().equals("BORDER");
  }

  private void failLine(int place, String message) {
    if (!transcript.hasBegun()) {
      start.markUnreadable();
    }
    transcript.fail(place, message);
  }

  // Lines

  public void header(Token keyToken, @Nullable Token valueToken) {
    String key = Japanese.strip(text.text(keyToken.getStartIndex(), keyToken.getStopIndex()));
    String value = valueToken == null ? "" : Japanese.strip(text.text(valueToken, 0));
    Field field = KifHeaders.KEYS.fieldOf(key);
    boolean isHandicap = key.equals(KifHeaders.HANDICAP);
    if (field == Field.OTHER
        && !isHandicap
        && key.length() > 3
        && KifHeaders.holdsMove(key, dialect == Dialect.KI2)) {
      hiddenMove(keyToken);
      return;
    }
    if (key.endsWith("持駒")) {
      problems.warn(keyToken, "this is read as a header; a hand starts with 先手の持駒： or 後手の持駒：");
    }
    if (isHandicap && isBeforeMoves(keyToken)) {
      start.handicap(
          valueToken == null ? keyToken.getStartIndex() : valueToken.getStartIndex(), value);
    }
    // An ASCII colon after an unknown key could be any kind of text file.
    recognised |= isHandicap || field != Field.OTHER || text.charAt(keyToken.getStopIndex()) == '：';
    transcript.headers().add(new Header(field, key, value));
  }

  public void comment(Token line) {
    String rest = text.text(line, 1);
    transcript.comment(
        text.firstOf(line) == '*'
            ? CommentLines.STARRED.read(rest)
            : new Comment.Line(rest, false));
  }

  public void bookmark(Token line) {
    transcript.bookmark(text.text(line, 1));
  }

  public void hand(Token owner, List<Token> pieces, @Nullable Token theRest) {
    if (isBeforeMoves(owner)) {
      start.hand(owner, pieces, theRest != null);
    }
  }

  public void diagram(Token first, List<Row> rows) {
    recognised = true;
    if (isBeforeMoves(first)) {
      start.diagram(first, rows);
    }
  }

  public void sideToMove(Token line) {
    if (isBeforeMoves(line)) {
      start.sideToMove(line);
    }
  }

  public void caption(Token line) {
    if (isBeforeMoves(line)) {
      start.caption(line);
    }
  }

  public void decoration() {
    recognised = true;
  }

  private boolean isBeforeMoves(Token line) {
    if (transcript.hasBegun() && !transcript.isBroken()) {
      transcript.fail(
          line.getStartIndex(),
          "a start position follows the moves; a " + dialect + " file holds one game");
    }
    return !transcript.hasBegun();
  }

  /** Takes text that belongs to no format, from {@code first} to the end of its line. */
  public void stray(Token first) {
    String line = text.text(first.getStartIndex(), text.endOfLine(first.getStartIndex()));
    if (KifHeaders.holdsMove(line, dialect == Dialect.KI2)) {
      hiddenMove(first);
    } else {
      problems.warn(
          first,
          "skipped "
              + Terminal.quote(Japanese.strip(line))
              + ", which is no header, move or comment");
    }
  }

  private void hiddenMove(Token first) {
    recognised = true;
    failLine(
        first.getStartIndex(),
        "this text holds a move that cannot be read where it stands; a comment needs a * before it");
  }

  public void summary(Token first, @Nullable Token count, @Nullable Token result) {
    begin();
    if (transcript.isBroken()) {
      return;
    }
    int moves = count == null ? transcript.ply() : number(count);
    // Some programs count the ending as a move.
    int surplus =
        moves
            - transcript.ply()
            - (moves > transcript.ply() && transcript.ending() != null ? 1 : 0);
    if (surplus != 0 && moves != transcript.ply() + start.movesBefore()) {
      problems.warn(
          first, "the summary counts " + moves + " moves, but the line has " + transcript.ply());
    }
    if (result != null) {
      endings.summary(first.getStartIndex(), Japanese.strip(text.text(result, 0)));
    }
  }

  /** Starts a variation; {@code numberedFrom} is the number of the game's first move. */
  public void variation(Token first, Token count, int numberedFrom) {
    if (!transcript.hasBegun()) {
      problems.warn(first, "skipped a variation heading that stands before any move");
      return;
    }
    closeMainLine();
    inVariation = true;
    unknownWord = null;
    transcript.branch(first.getStartIndex(), number(count) - numberedFrom + 1);
  }

  // Moves

  /** Reads the digits at the start of a token; a huge number gives a billion or so. */
  public int number(Token token) {
    int number = 0;
    for (int i = token.getStartIndex(); i <= token.getStopIndex(); i++) {
      int digit = Japanese.digit(text.charAt(i));
      number = digit < 0 || number >= 200_000_000 ? number : number * 10 + digit;
    }
    return number;
  }

  /**
   * Returns the number that the first move may have, given that the file calls it {@code written}.
   */
  public int firstNumber(int written) {
    start.firstNumber(written);
    return written == start.movesBefore() + 1 ? written : 1;
  }

  /** Lets the mark of the game's first move say whose turn it is in a diagram. */
  public void firstMover(Token mark) {
    if (!transcript.hasBegun()) {
      start.firstMover(mark, Notation.sideOf(text.firstOf(mark)));
    }
  }

  public void play(Token first, @Nullable Token mark, WrittenMove move, @Nullable Token origin) {
    if (!continuesLine()) {
      return;
    }
    if (mark != null && Notation.sideOf(text.firstOf(mark)) != transcript.mover()) {
      transcript.fail(
          first.getStartIndex(),
          "it is " + transcript.mover() + "'s turn: a move is missing or the mark is wrong");
      return;
    }
    Square previous =
        move.square() != null
            ? null
            : transcript.ply() == 0
                ? start.lastDestination()
                : transcript.lastMove().map(ShogiMove::to).orElse(null);
    transcript.play(
        first.getStartIndex(), position -> move.resolve(text, position, origin, previous));
  }

  /** Ends the line with a word such as 投了. Returns whether it counts. */
  public boolean end(Token word) {
    if (!continuesLine() || !endings.word(word.getStartIndex(), text.text(word, 0))) {
      return false;
    }
    unknownWord = requireNonNull(transcript.ending()).kind() == Ending.Kind.OTHER ? word : null;
    return true;
  }

  /** An unknown word is an ending only if nothing follows it. */
  public boolean continuesLine() {
    begin();
    if (unknownWord != null && !transcript.isBroken()) {
      transcript.fail(
          unknownWord.getStartIndex(),
          Terminal.quote(text.text(unknownWord, 0)) + " is no move, and the game goes on after it");
    }
    return !transcript.isBroken();
  }

  public ShogiTranscript transcript() {
    return transcript;
  }

  private void begin() {
    if (transcript.hasBegun()) {
      return;
    }
    Position built = start.build();
    recognised = true;
    transcript.begin(built);
    transcript
        .headers()
        .replaceAll(
            header ->
                header.field() == Field.OTHER
                    ? KifHeaders.header(header.key(), header.value(), built)
                    : header);
    if (start.isUnreadable()) {
      transcript.abandon();
    }
  }

  /** In KI2, a main line that does not say how it ends was interrupted. */
  private void closeMainLine() {
    begin();
    if (dialect == Dialect.KI2 && !inVariation && transcript.ending() == null) {
      transcript.amendEnding(Ending.of(Ending.Kind.INTERRUPT));
    }
  }
}
