package io.github.kifukit.internal.read.sgf;

import io.github.kifukit.internal.antlr.Grammar;
import io.github.kifukit.internal.antlr.Parse;
import io.github.kifukit.internal.antlr.Scanner;
import io.github.kifukit.internal.read.GameReader;
import io.github.kifukit.internal.read.Problems;
import io.github.kifukit.internal.read.Source;
import io.github.kifukit.record.GameRecord;
import io.github.kifukit.syntax.SgfLexer;
import io.github.kifukit.syntax.SgfParser;
import org.jspecify.annotations.Nullable;

/** Reads the games of an SGF file one by one. */
public final class SgfReader implements GameReader {
  public static final Grammar<SgfParser> GRAMMAR =
      new Grammar<>(SgfLexer._ATN, SgfLexer::new, SgfParser::new, SgfParser::collection);

  private final Source text;
  private final Scanner scanner;
  private final GameBounds bounds;
  private final boolean checksRules;
  private @Nullable Parse<SgfParser> lastGame;

  public SgfReader(Source text, boolean checksRules) {
    this.text = text;
    this.checksRules = checksRules;
    scanner = GRAMMAR.scan(text);
    bounds = new GameBounds(text, scanner);
  }

  @Override
  public @Nullable GameRecord read(Problems problems) {
    if (!bounds.findGame(problems)) {
      problems.replaceWith(
          0, "this is not a game record: SGF starts with (; and the file has none");
      return null;
    }
    lastGame = GRAMMAR.open(scanner, new Repairs(text, scanner, bounds, problems));
    return readGame(lastGame, problems);
  }

  private GameRecord readGame(Parse<SgfParser> parse, Problems problems) {
    ItemVisitor visitor = new ItemVisitor(text);
    SgfParser parser = parse.parser();
    Variations game = new Variations(visitor.visitNode(parser.node()), problems, checksRules);
    while (!parse.atEnd()) {
      // Nodes are spared the item's own level of the tree.
      switch (parse.next().getType()) {
        case SgfLexer.PLAIN_NODE -> game.add(visitor.visitPlainNode(parser.plainNode()));
        case SgfLexer.NODE -> game.add(visitor.visitNode(parser.node()));
        default -> game.add((Item) visitor.visit(parser.item()));
      }
    }
    return game.finish();
  }

  @Override
  public int end() {
    return bounds.offset();
  }

  @Override
  public boolean advance() {
    if (lastGame == null || bounds.isAtEnd()) {
      return false;
    }
    text.startGame(lastGame);
    return true;
  }
}
