package io.github.kifukit.read.sgf;

import io.github.kifukit.driver.Grammar;
import io.github.kifukit.driver.Parse;
import io.github.kifukit.game.Color;
import io.github.kifukit.read.Problems;
import io.github.kifukit.read.Source;
import io.github.kifukit.record.GameRecord;
import io.github.kifukit.syntax.SgfLexer;
import io.github.kifukit.syntax.SgfParser;
import io.github.kifukit.syntax.SgfParserBaseVisitor;
import io.github.kifukit.text.Terminal;
import org.antlr.v4.runtime.Token;
import org.jspecify.annotations.Nullable;

/** Visits one game of an SGF file through the grammar's flat rule. */
public final class SgfReader extends SgfParserBaseVisitor<@Nullable Void> {
  public static final Grammar<SgfParser> GRAMMAR =
      new Grammar<>(SgfLexer._ATN, SgfLexer::new, SgfParser::new, SgfParser::collection);

  private final Source text;
  private final Parse<SgfParser> parse;
  private final Problems problems;
  private final SgfText values;
  private final Variations variations;

  // The last value, while nothing but stray text has followed it.
  private @Nullable Entry last;
  private int lastStart;
  private int lastEnd;

  private int strayEnd = -1;
  private boolean cutShort;

  /** Starts after the parenthesis that opens the game. */
  SgfReader(Source text, Parse<SgfParser> parse, Problems problems, boolean checksRules) {
    this.text = text;
    this.parse = parse;
    this.problems = problems;
    values = new SgfText(text);
    Token first = parse.next();
    if (startsNode(first)) {
      SgfParser.NodeContext root = parse.parser().node();
      Draft draft = draft(root.start);
      variations = new Variations(draft, problems, checksRules);
      visitProperties(root, draft);
    } else {
      problems.warn(first, "a game starts with (; and the semicolon is missing");
      variations = new Variations(new Draft(first.getStartIndex()), problems, checksRules);
    }
  }

  @Nullable GameRecord readGame(Boundaries boundaries) {
    while (!parse.atEnd()) {
      Token next = parse.next();
      if (startsNode(next)) {
        visitNode(parse.parser().node());
      } else if (next.getType() == SgfLexer.CLOSE && variations.depth() == 0) {
        parse.skip();
        last = null;
        boundaries.skipProse(problems, true);
        if (parse.atEnd() || !boundaries.isAtNode()) {
          return variations.finish();
        }
        problems.warn(next, "skipped a spare ), after which the game goes on");
      } else if (next.getType() == SgfLexer.OPEN
          && variations.hasMoves()
          && boundaries.isAtGameInsideGame(variations.depth() + 1)) {
        problems.warn(
            next.getStartIndex() - 1,
            "the game is cut short or lacks a ): the next game starts inside it");
        return variations.finish();
      } else if (next.getType() == SgfLexer.OPEN
          && problems.tooDeep(variations.depth() + 1).isPresent()) {
        problems.error(next, problems.tooDeep(variations.depth() + 1).orElseThrow());
        boundaries.skipToClose(variations.depth() + 1, Integer.MAX_VALUE);
        boundaries.skipProse(problems, false);
        return null;
      } else {
        visitItem(parse.parser().item());
      }
    }
    if (!cutShort) {
      problems.warn(
          parse.next(), "the file is cut short or lacks a ): the game is read as far as it goes");
    }
    return variations.finish();
  }

  private static boolean startsNode(Token token) {
    return token.getType() == SgfLexer.MOVE_NODE || token.getType() == SgfLexer.NODE;
  }

  /** Takes any item but a node, whose rule is called directly. */
  @Override
  public @Nullable Void visitItem(SgfParser.ItemContext item) {
    if (item.loose != null) {
      readProperty(item.loose);
      return null;
    }
    switch (item.start.getType()) {
      case SgfLexer.OPEN -> variations.open();
      case SgfLexer.CLOSE -> variations.close();
      case SgfLexer.CUT_VALUE -> {
        problems.warn(
            item.start,
            "the file is cut short inside this value, which is skipped; the game is read as far as it goes");
        cutShort = true;
      }
      case SgfLexer.VALUE -> {
        looseValue(item.start);
        return null;
      }
      default -> {
        stray(item.start);
        return null;
      }
    }
    last = null;
    return null;
  }

  private void looseValue(Token value) {
    if (last != null && strayEnd < lastEnd) {
      last.add(values.value(value.getStartIndex() + 1, value.getStopIndex()));
      return;
    }
    // A bracket without an id opens no value, and must not hide the nodes after it.
    int node = stray(value) ? text.text(value, 0).indexOf(';') : -1;
    if (node >= 0) {
      strayEnd = value.getStartIndex() + node;
      parse.restartAt(strayEnd);
    }
  }

  @Override
  public @Nullable Void visitNode(SgfParser.NodeContext node) {
    Draft draft = draft(node.start);
    variations.node(draft);
    visitProperties(node, draft);
    return null;
  }

  private Draft draft(Token first) {
    int start = first.getStartIndex();
    Draft draft = new Draft(start);
    if (first.getType() == SgfLexer.MOVE_NODE) {
      draft.quickColor = text.charAt(start + 1) == 'B' ? Color.BLACK : Color.WHITE;
      draft.quickColumn = text.charAt(start + 3);
      draft.quickRow = text.charAt(start + 4);
    }
    return draft;
  }

  private void visitProperties(SgfParser.NodeContext node, Draft draft) {
    last = null;
    if (parse.next().getType() == SgfLexer.VALUE
        && draft.quickColor != null
        && node.properties.isEmpty()) {
      // The move has further values, which come as items of their own.
      last = draft.entry(draft.quickColor.letter(), draft.offset + 1);
      lastEnd = node.start.getStopIndex();
    }
    for (int i = 0; i < node.properties.size(); i++) {
      if (!readProperty(node.properties.get(i))) {
        return;
      }
    }
  }

  /** Returns false if a repair has moved the parser, so that the rest of the node is void. */
  private boolean readProperty(SgfParser.PropertyContext property) {
    Token name = property.start;
    if (property.values.isEmpty()) {
      boolean isCut = parse.next().getType() == SgfLexer.CUT_VALUE || parse.atEnd();
      return (isCut && property.stop == parse.previous()) || stray(name);
    }
    // A word in small letters before a bracket is more often text than an id.
    if (text.firstOf(name) >= 'a' && extendLastValue()) {
      return false;
    }
    String id = values.id(name, problems);
    Entry entry = variations.holderOf(id, name.getStartIndex()).entry(id, name.getStartIndex());
    last = entry;

    for (int i = 0; i < property.values.size(); i++) {
      lastStart = property.values.get(i).getStartIndex() + 1;
      lastEnd = property.values.get(i).getStopIndex();
      entry.add(values.value(lastStart, lastEnd));
      if (shortenLastValue(entry) || (values.looksCutShort(lastEnd + 1) && extendLastValue())) {
        return false;
      }
    }
    return true;
  }

  /** Returns false if the text turned out to belong to the value before it. */
  private boolean stray(Token token) {
    if (extendLastValue()) {
      return false;
    }
    // A run of stray words is one problem.
    if (strayEnd < 0
        || !text.window(strayEnd, token.getStartIndex() - strayEnd)
            .chars()
            .allMatch(Character::isWhitespace)) {
      problems.warn(
          token, "skipped " + Terminal.quote(text.text(token, 0)) + ", which is no property");
    }
    strayEnd = token.getStopIndex() + 1;
    return true;
  }

  private boolean shortenLastValue(Entry entry) {
    int end = values.hiddenEnd(lastStart, lastEnd);
    if (end < 0) {
      return false;
    }
    problems.warn(
        end,
        "the text is cut in the middle of a character, which was replaced; or name the right encoding with --encoding");
    entry.replaceLast(values.value(lastStart, end) + '\uFFFD');
    last = null;
    parse.restartAt(end + 1);
    return true;
  }

  private boolean extendLastValue() {
    int end = last == null || Draft.isMove(last.id) ? -1 : values.realEnd(lastEnd + 1);
    if (last == null || end < 0) {
      return false;
    }
    problems.warn(lastEnd, "a ] in text needs a backslash before it; this one is read as text");
    last.replaceLast(values.value(lastStart, end));
    last = null;
    parse.restartAt(end + 1);
    return true;
  }
}
