package io.github.kifukit.driver;

import org.antlr.v4.runtime.CharStream;
import org.antlr.v4.runtime.Token;
import org.antlr.v4.runtime.TokenSource;
import org.jspecify.annotations.Nullable;

/** A token that knows only its type and its place. Lines are counted when a message needs one. */
final class Lexeme implements Token {
  // Not final: on Arm, that would cost every token a full memory barrier.
  int type;
  int start;
  int end;
  private Characters text;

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
}
