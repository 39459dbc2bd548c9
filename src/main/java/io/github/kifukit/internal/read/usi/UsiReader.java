package io.github.kifukit.internal.read.usi;

import io.github.kifukit.diagnostic.Diagnostic.Kind;
import io.github.kifukit.internal.antlr.Grammar;
import io.github.kifukit.internal.antlr.Parse;
import io.github.kifukit.internal.decode.Encodings;
import io.github.kifukit.internal.dialect.EndingWords;
import io.github.kifukit.internal.dialect.FileComments;
import io.github.kifukit.internal.dialect.ShogiDialect;
import io.github.kifukit.internal.read.GrammarReader;
import io.github.kifukit.internal.read.Problems;
import io.github.kifukit.internal.read.ShogiTranscript;
import io.github.kifukit.internal.read.Source;
import io.github.kifukit.internal.read.SpanLog;
import io.github.kifukit.internal.text.Terminal;
import io.github.kifukit.record.Field;
import io.github.kifukit.record.GameRecord;
import io.github.kifukit.record.Header;
import io.github.kifukit.shogi.Notation;
import io.github.kifukit.shogi.Position;
import io.github.kifukit.syntax.UsiLexer;
import io.github.kifukit.syntax.UsiParser;
import org.antlr.v4.runtime.Token;
import org.antlr.v4.runtime.misc.ParseCancellationException;
import org.jspecify.annotations.Nullable;

/** Reads a game of USI, which is one line. */
public final class UsiReader extends GrammarReader<UsiParser> {
  public static final Grammar<UsiParser> GRAMMAR =
      new Grammar<>(UsiLexer._ATN, UsiLexer::new, UsiParser::new, UsiParser::games);

  public UsiReader() {
    super(GRAMMAR, Encodings.SHIFT_JIS, UsiBoundary::new);
  }

  @Override
  public @Nullable GameRecord read(Source text, Problems problems) {
    Parse<UsiParser> parse = GRAMMAR.open(text, UsiLexer.FILE_COMMENT);
    UsiVisitor visitor = new UsiVisitor();
    skipLineBreaks(parse);
    ShogiTranscript game = new ShogiTranscript(problems, ShogiDialect.KIF);
    Token first = parse.next();
    try {
      add(visitor.visitOpening(parse.parser().opening()), game, problems.spans());
      while (!parse.atEndOr(UsiLexer.LINE_BREAK)) {
        Token turn = parse.next();
        add(visitor.visitTurn(parse.parser().turn()), game, problems.spans());
        problems.spans().phrase(turn, parse);
      }
    } catch (ParseCancellationException mistake) {
      String found =
          parse.atEndOr(UsiLexer.LINE_BREAK)
              ? "the line ends too early"
              : "cannot read " + Terminal.quote(parse.next().getText());
      String advice =
          game.hasBegun()
              ? "a move is written like 7g7f, 8h2b+ or B*5e"
              : "a game starts with position startpos, position sfen or a SFEN";
      game.fail(Kind.UNREADABLE, parse.recover(first), found + "; " + advice);
    }
    skipLineBreaks(parse);
    for (Token line = parse.takeAside(); line != null; line = parse.takeAside()) {
      game.fileComment(FileComments.USI, line.getStartIndex(), line.getText().substring(1));
    }
    return game.hasBegun() ? game.finish() : null;
  }

  private static void skipLineBreaks(Parse<?> parse) {
    while (parse.next().getType() == UsiLexer.LINE_BREAK) {
      parse.skip();
    }
  }

  private static void add(UsiPart item, ShogiTranscript game, SpanLog spans) {
    if (item instanceof UsiPart.Move move) {
      game.play(move.offset(), position -> Notation.fromUsi(position, move.usi()));
    } else if (item instanceof UsiPart.Opening opening) {
      begin(opening, game);
    } else if (item instanceof UsiPart.Ending end
        && game.end(end.offset(), end.word(), EndingWords.USI)) {
      game.headers()
          .add(spans.at(end.offset(), new Header(Field.FILE, EndingWords.USI_LOG, end.word())));
    }
  }

  private static void begin(UsiPart.Opening opening, ShogiTranscript game) {
    try {
      game.begin(opening.sfen() == null ? Position.initial() : Position.fromSfen(opening.sfen()));
    } catch (IllegalArgumentException mistake) {
      game.begin(Position.initial());
      game.fail(Kind.UNREADABLE, opening.offset(), String.valueOf(mistake.getMessage()));
    }
  }
}
