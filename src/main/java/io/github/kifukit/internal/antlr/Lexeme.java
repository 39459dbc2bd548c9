package io.github.kifukit.internal.antlr;

import org.antlr.v4.runtime.CharStream;
import org.antlr.v4.runtime.Parser;
import org.antlr.v4.runtime.RuleContext;
import org.antlr.v4.runtime.Token;
import org.antlr.v4.runtime.TokenSource;
import org.antlr.v4.runtime.misc.Interval;
import org.antlr.v4.runtime.tree.ParseTree;
import org.antlr.v4.runtime.tree.ParseTreeVisitor;
import org.antlr.v4.runtime.tree.TerminalNode;
import org.jspecify.annotations.Nullable;

/**
 * A token that knows only its type and its place. Lines are counted when a message needs one. It is
 * also its own leaf of the parse tree, which saves an object.
 */
final class Lexeme implements Token, TerminalNode {
  // Not final: on Arm, that would cost every token a full memory barrier.
  int type;
  int start;
  int end;
  private Characters text;
  private @Nullable RuleContext parent;

  Lexeme(int type, int start, int end, Characters text) {
    this.type = type;
    this.start = start;
    this.end = end;
    this.text = text;
  }

  @Override
  public int getType() {
    return type;
  }

  @Override
  public int getStartIndex() {
    return start;
  }

  @Override
  public int getStopIndex() {
    return end - 1;
  }

  @Override
  public String getText() {
    return text.text(start, end);
  }

  @Override
  public int getChannel() {
    return DEFAULT_CHANNEL;
  }

  @Override
  public CharStream getInputStream() {
    return text;
  }

  @Override
  public int getLine() {
    return 0;
  }

  @Override
  public int getCharPositionInLine() {
    return -1;
  }

  @Override
  public int getTokenIndex() {
    return -1;
  }

  @Override
  public @Nullable TokenSource getTokenSource() {
    return null;
  }

  // As a leaf

  @Override
  public Token getSymbol() {
    return this;
  }

  @Override
  public Token getPayload() {
    return this;
  }

  @Override
  public @Nullable ParseTree getParent() {
    return parent;
  }

  @Override
  public void setParent(RuleContext parent) {
    this.parent = parent;
  }

  @Override
  public int getChildCount() {
    return 0;
  }

  @Override
  public @Nullable ParseTree getChild(int index) {
    return null;
  }

  @Override
  public Interval getSourceInterval() {
    return Interval.INVALID;
  }

  @Override
  public <T> T accept(ParseTreeVisitor<? extends T> visitor) {
    return visitor.visitTerminal(this);
  }

  @Override
  public String toStringTree() {
    return getText();
  }

  @Override
  public String toStringTree(Parser parser) {
    return getText();
  }
}
