package io.github.kifukit.read.usi;

import io.github.kifukit.driver.Grammar;
import io.github.kifukit.driver.Parse;
import io.github.kifukit.read.GameReader;
import io.github.kifukit.read.Problems;
import io.github.kifukit.read.ShogiTranscript;
import io.github.kifukit.read.Source;
import io.github.kifukit.record.Field;
import io.github.kifukit.record.GameRecord;
import io.github.kifukit.record.Header;
import io.github.kifukit.shogi.Notation;
import io.github.kifukit.shogi.Position;
import io.github.kifukit.syntax.UsiLexer;
import io.github.kifukit.syntax.UsiParser;
import io.github.kifukit.syntax.UsiParserBaseVisitor;
import io.github.kifukit.text.Japanese;
import io.github.kifukit.text.Terminal;
import io.github.kifukit.vocabulary.EndingWords;
import org.antlr.v4.runtime.Token;
import org.antlr.v4.runtime.misc.ParseCancellationException;
import org.jspecify.annotations.Nullable;

/** Visits one line of USI. */
public final class UsiReader extends UsiParserBaseVisitor<@Nullable Void> {
  public static final Grammar<UsiParser> GRAMMAR =
      new Grammar<>(UsiLexer._ATN, UsiLexer::new, UsiParser::new, UsiParser::games);

  private final Source text;
  private final ShogiTranscript transcript;

  private UsiReader(Source text, Problems problems) {
    this.text = text;
    transcript = new ShogiTranscript(problems, lines -> null);
  }

  public static GameReader open(Source text) {
    Parse<UsiParser> parse = GRAMMAR.open(text);
    return GameReader.ofGames(
        text, parse, UsiLexer.LINE_BREAK, problems -> new UsiReader(text, problems).read(parse));
  }

  private @Nullable GameRecord read(Parse<UsiParser> parse) {
    Token first = parse.next();
    try {
      visitOpening(parse.parser().opening());
      while (!parse.atEnd() && parse.next().getType() != UsiLexer.LINE_BREAK) {
        visitTurn(parse.parser().turn());
      }
    } catch (ParseCancellationException mistake) {
      String found =
          parse.atEnd() || parse.next().getType() == UsiLexer.LINE_BREAK
              ? "the line ends too early"
              : "cannot read " + Terminal.quote(parse.next().getText());
      String advice =
          transcript.hasBegun()
              ? "a move is written like 7g7f, 8h2b+ or B*5e"
              : "a game starts with position startpos, position sfen or a SFEN";
      transcript.fail(parse.recover(first), found + "; " + advice);
    }
    return transcript.hasBegun() ? transcript.finish() : null;
  }

  @Override
  public @Nullable Void visitOpening(UsiParser.OpeningContext opening) {
    UsiParser.SfenContext sfen = opening.position;
    try {
      transcript.begin(
          sfen == null
              ? Position.initial()
              : Position.fromSfen(
                  Japanese.narrow(
                      text.text(sfen.start.getStartIndex(), sfen.stop.getStopIndex() + 1))));
    } catch (IllegalArgumentException mistake) {
      transcript.begin(Position.initial());
      transcript.fail(opening.position.start.getStartIndex(), String.valueOf(mistake.getMessage()));
    }
    return null;
  }

  @Override
  public @Nullable Void visitTurn(UsiParser.TurnContext turn) {
    Token token = turn.start;
    int start = token.getStartIndex();
    if (token.getType() == UsiLexer.MOVE) {
      transcript.play(
          start,
          position ->
              Notation.fromUsi(position, text.window(start, token.getStopIndex() + 1 - start)));
    } else if (transcript.end(start, EndingWords.USI.read(token.getText(), transcript.mover()))) {
      transcript.headers().add(new Header(Field.FILE, EndingWords.USI_LOG, token.getText()));
    }
    return null;
  }
}
