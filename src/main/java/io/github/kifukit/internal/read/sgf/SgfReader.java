package io.github.kifukit.internal.read.sgf;

import io.github.kifukit.diagnostic.Diagnostic.Kind;
import io.github.kifukit.internal.antlr.Grammar;
import io.github.kifukit.internal.antlr.Parse;
import io.github.kifukit.internal.antlr.Scanner;
import io.github.kifukit.internal.decode.Splitter;
import io.github.kifukit.internal.read.FormatReader;
import io.github.kifukit.internal.read.GrammarOutline;
import io.github.kifukit.internal.read.Outline;
import io.github.kifukit.internal.read.Problems;
import io.github.kifukit.internal.read.Source;
import io.github.kifukit.internal.read.SpanLog;
import io.github.kifukit.record.GameRecord;
import io.github.kifukit.syntax.SgfLexer;
import io.github.kifukit.syntax.SgfParser;
import org.antlr.v4.runtime.Token;
import org.jspecify.annotations.Nullable;

/** Reads a game of SGF: parses a node, visits its tree, and hands the value on. */
public final class SgfReader implements FormatReader {
  public static final Grammar<SgfParser> GRAMMAR =
      new Grammar<>(SgfLexer._ATN, SgfLexer::new, SgfParser::new, SgfParser::collection);

  @Override
  public Splitter splitter() {
    return new SgfSplitter();
  }

  @Override
  public @Nullable GameRecord read(Source text, Problems problems) {
    Scanner scanner = GRAMMAR.scan(text);
    Repairs repairs = new Repairs(text, scanner, problems);
    if (!repairs.enterGame()) {
      problems.replaceWith(
          Kind.NOT_A_RECORD,
          0,
          "this is not a game record: SGF starts with (; and the file has none");
      return null;
    }
    Parse<SgfParser> parse = GRAMMAR.open(scanner, repairs);
    ItemVisitor visitor = new ItemVisitor(text);
    SgfParser parser = parse.parser();
    SpanLog spans = problems.spans();
    Token first = parse.next();
    Variations game = new Variations(visitor.visitNode(parser.node()), problems);
    spans.phrase(first, parse);
    while (!parse.atEnd()) {
      first = parse.next();
      // Nodes are spared the item's own level of the tree.
      switch (first.getType()) {
        case SgfLexer.PLAIN_NODE -> game.add(visitor.visitPlainNode(parser.plainNode()));
        case SgfLexer.NODE -> game.add(visitor.visitNode(parser.node()));
        default -> game.add((Item) visitor.visit(parser.item()));
      }
      spans.phrase(first, parse);
    }
    return game.finish();
  }

  @Override
  public Outline outline(Source text) {
    return new GrammarOutline(GRAMMAR, text);
  }
}
