package io.github.kifukit.internal.read.pattern;

import io.github.kifukit.internal.antlr.Grammar;
import io.github.kifukit.internal.antlr.Parse;
import io.github.kifukit.internal.read.Mistakes;
import io.github.kifukit.internal.read.Source;
import io.github.kifukit.internal.text.Japanese;
import io.github.kifukit.internal.text.Terminal;
import io.github.kifukit.shogi.Notation;
import io.github.kifukit.shogi.PieceType;
import io.github.kifukit.shogi.Square;
import io.github.kifukit.syntax.ShogiPatternLexer;
import io.github.kifukit.syntax.ShogiPatternParser;
import io.github.kifukit.syntax.ShogiPatternParserBaseVisitor;
import java.util.ArrayList;
import java.util.List;
import org.antlr.v4.runtime.Token;
import org.antlr.v4.runtime.misc.ParseCancellationException;

/** Reads a list of shogi pieces on their squares. */
public final class ShogiPatternReader {
  private static final Grammar<ShogiPatternParser> GRAMMAR =
      new Grammar<>(
          ShogiPatternLexer._ATN,
          ShogiPatternLexer::new,
          ShogiPatternParser::new,
          ShogiPatternParser::pieces);

  private static final class Placements extends ShogiPatternParserBaseVisitor<Placement> {
    @Override
    public Placement visitPlacement(ShogiPatternParser.PlacementContext placement) {
      String square = placement.square.getText();
      String piece = placement.piece.getText();
      PieceType named = PieceType.ofSymbol(piece.charAt(piece.length() - 1));
      return new Placement(
          placement.side == null ? null : Notation.sideOf(placement.side.getText().charAt(0)),
          Square.of(Japanese.digit(square.charAt(0)), Japanese.digit(square.charAt(1))),
          piece.length() > 1 ? named.promoted() : named);
    }
  }

  private ShogiPatternReader() {}

  /** Whether a pattern begins as one of shogi does, and as no Go diagram can. */
  public static boolean recognizes(Source text) {
    Token first = GRAMMAR.open(text).next();
    text.seek(0);
    return first.getType() != Token.EOF
        && (first.getType() != ShogiPatternLexer.UNEXPECTED
            || Japanese.digit(text.firstOf(first)) >= 0);
  }

  /** Returns the pieces, or throws a {@link ReadException} for the first mistake. */
  public static List<Placement> read(Source text) {
    Parse<ShogiPatternParser> parse = GRAMMAR.open(text);
    Placements visitor = new Placements();
    List<Placement> pieces = new ArrayList<>();
    try {
      for (ShogiPatternParser.PlacementContext written : parse.parser().pieces().placement()) {
        Placement piece = visitor.visit(written);
        if (pieces.stream().anyMatch(other -> shareSquare(piece, other))) {
          throw Mistakes.at(text, written.square, piece.square() + " has a piece already");
        }
        pieces.add(piece);
      }
    } catch (ParseCancellationException mistake) {
      String found =
          parse.atEnd()
              ? "the pattern ends too early"
              : "cannot read " + Terminal.quote(parse.next().getText()) + " here";
      throw Mistakes.at(text, parse.next(), found + "; a piece is written like ６八飛 or ▲５八飛");
    }
    return List.copyOf(pieces);
  }

  /** A square with a side mark and one without may be seen from different sides. */
  private static boolean shareSquare(Placement one, Placement other) {
    return one.square().equals(other.square()) && (one.side() == null) == (other.side() == null);
  }
}
