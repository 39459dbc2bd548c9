package io.github.kifukit.internal.read.kakinoki;

import io.github.kifukit.game.Color;
import io.github.kifukit.internal.antlr.Characters;
import io.github.kifukit.internal.dialect.CommentLines;
import io.github.kifukit.internal.dialect.KifHeaders;
import io.github.kifukit.internal.text.Japanese;
import io.github.kifukit.record.Comment;
import io.github.kifukit.shogi.Notation;
import io.github.kifukit.shogi.Piece;
import io.github.kifukit.shogi.PieceType;
import io.github.kifukit.shogi.Square;
import io.github.kifukit.shogi.Wording;
import io.github.kifukit.syntax.KifLexer;
import java.util.ArrayList;
import java.util.List;
import org.antlr.v4.runtime.Token;
import org.antlr.v4.runtime.tree.TerminalNode;
import org.jspecify.annotations.Nullable;

/** The values of the tokens that KIF and KI2 share: the leaves of the trees that are visited. */
public final class TokenValues {
  /** Larger numbers are all alike: no game has so many moves. */
  private static final int HUGE = 200_000_000;

  private final Characters text;

  public TokenValues(Characters text) {
    this.text = text;
  }

  // Text

  /** Returns a token's text after its first character, such as the name after {@code &}. */
  public String afterSign(Token token) {
    return text.text(token, 1);
  }

  public @Nullable String stripped(@Nullable TerminalNode leaf) {
    return leaf == null ? null : Japanese.strip(text.text(leaf.getSymbol(), 0));
  }

  public KakinokiLine.Header header(Token key, @Nullable TerminalNode value) {
    int colon = key.getStopIndex();
    return new KakinokiLine.Header(
        key.getStartIndex(),
        Japanese.strip(text.text(key.getStartIndex(), colon)),
        text.charAt(colon) == '：',
        value == null ? key.getStartIndex() : colon + 1,
        value == null ? "" : Japanese.strip(text.text(value.getSymbol(), 0)));
  }

  public Comment.Line comment(Token line) {
    return text.firstOf(line) == '*'
        ? CommentLines.STARRED.read(afterSign(line))
        : new Comment.Line(afterSign(line), false);
  }

  /** Returns the text from a token to the end of its line. */
  public KakinokiLine.Stray restOfLine(Token first) {
    int start = first.getStartIndex();
    return new KakinokiLine.Stray(start, text.text(start, text.endOfLine(start)));
  }

  /** Returns the text after a move. */
  public KakinokiLine.@Nullable Stray trailing(@Nullable Token remark) {
    return remark == null ? null : restOfLine(remark);
  }

  /** Returns a word in the turn that starts at {@code first}. */
  public KakinokiLine.Word word(Token word, Token first) {
    int start = first.getStartIndex();
    // KI2 has many turns a line, but never a title among them.
    KakinokiLine.Stray line =
        first.getType() == KifLexer.NUMBER
            ? restOfLine(first)
            : new KakinokiLine.Stray(start, text.text(start, word.getStopIndex() + 1));
    return new KakinokiLine.Word(word.getStartIndex(), text.text(word, 0), line);
  }

  // Numbers

  /** Reads the digits of a token, of either width. */
  public int number(Token token) {
    int number = 0;
    for (int i = token.getStartIndex(); i <= token.getStopIndex() && number < HUGE; i++) {
      int digit = Japanese.digit(text.charAt(i));
      number = digit < 0 ? number : number * 10 + digit;
    }
    return number;
  }

  public @Nullable Integer count(@Nullable TerminalNode leaf) {
    return leaf == null ? null : Integer.valueOf(number(leaf.getSymbol()));
  }

  /** Reads the time of the move. The total after the slash is computed when writing. */
  public KakinokiLine.@Nullable Clock clock(@Nullable Token clock) {
    if (clock == null || clock.getType() == KifLexer.NO_CLOCK) {
      return null;
    }
    int start = clock.getStartIndex();
    return switch (clock.getType()) {
      case KifLexer.CLOCK -> minutesAndSeconds(start);
      case KifLexer.SECONDS -> new KakinokiLine.Clock(start, number(clock), false);
      default -> new KakinokiLine.Clock(start, KakinokiLine.Clock.UNREADABLE, false);
    };
  }

  private KakinokiLine.Clock minutesAndSeconds(int start) {
    long seconds = 0;
    long field = 0;
    for (int i = start + 1; field < Integer.MAX_VALUE; i++) {
      char c = text.charAt(i);
      int digit = Japanese.digit(c);
      if (digit >= 0) {
        field = field * 10 + digit;
      } else if (c == ':' || c == '：') {
        seconds = (seconds + field) * 60;
        field = 0;
      } else if (!Japanese.isBlank(c)) {
        return new KakinokiLine.Clock(start, seconds + field, c == '.');
      }
    }
    return new KakinokiLine.Clock(start, KakinokiLine.Clock.UNREADABLE, false);
  }

  // Sides, squares and pieces

  /** Reads a token that starts with 先手, 後手 or another name of a side. */
  public Color player(Token token) {
    return KifHeaders.sideOf(text.firstOf(token));
  }

  /** Whether a token calls its player 上手 or 下手. */
  boolean isOfHandicapGame(Token player) {
    return "上下".indexOf(text.firstOf(player)) >= 0;
  }

  public @Nullable Color mark(@Nullable Token mark) {
    return mark == null ? null : Notation.sideOf(text.firstOf(mark));
  }

  /** Reads the square after the side mark of a caption's move. */
  public @Nullable Square destination(@Nullable TerminalNode lastMove) {
    return lastMove == null ? null : squareAt(lastMove.getSymbol().getStartIndex() + 1);
  }

  private Square squareAt(int index) {
    return Square.of(Japanese.digit(text.charAt(index)), Japanese.digit(text.charAt(index + 1)));
  }

  /** Reads the piece at the end of a token: 銀, 全 or 成銀. */
  private PieceType pieceType(Token token) {
    int last = token.getStopIndex();
    PieceType type = PieceType.ofSymbol(text.charAt(last));
    return last > token.getStartIndex() && text.charAt(last - 1) == '成' ? type.promoted() : type;
  }

  public KakinokiLine.Held held(Token piece, @Nullable TerminalNode quantity) {
    return new KakinokiLine.Held(
        piece.getStartIndex(),
        pieceType(piece),
        quantity == null ? 1 : Japanese.count(quantity.getText()));
  }

  public KakinokiLine.Rank rank(Token first, List<TerminalNode> cells) {
    List<@Nullable Piece> pieces = new ArrayList<>();
    for (TerminalNode cell : cells) {
      pieces.add(
          switch (text.firstOf(cell.getSymbol())) {
            case '・', '･' -> null;
            case 'v', 'V', 'ｖ' -> Piece.of(Color.WHITE, pieceType(cell.getSymbol()));
            default -> Piece.of(Color.BLACK, pieceType(cell.getSymbol()));
          });
    }
    return new KakinokiLine.Rank(first.getStartIndex(), pieces);
  }

  /** Takes the parts of the rule {@code move}, in a turn whose mark or move is {@code first}. */
  public WrittenMove move(
      Token first,
      @Nullable Token square,
      Token piece,
      @Nullable Token side,
      @Nullable Token motion,
      @Nullable Token action,
      @Nullable Token origin) {
    return new WrittenMove(
        first.getStartIndex(),
        square == null ? null : squareAt(square.getStartIndex()),
        pieceType(piece),
        side == null ? null : Wording.Side.of(text.firstOf(side)),
        motion == null ? null : Wording.Motion.of(text.firstOf(motion)),
        action == null ? null : Wording.Action.of(text.firstOf(action)),
        origin == null ? WrittenMove.NO_ORIGIN : number(origin));
  }
}
