package io.github.kifukit;

import io.github.kifukit.internal.read.Outline;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** A file as its grammar sees it, errors included, for debugging the one or the other. */
public final class GrammarView {
  /**
   * A rule or a token of the parse tree.
   *
   * @param depth 0 for the start rule
   * @param name the name of the rule or of the token's type
   * @param text a token's text, or null for a rule
   * @param isError whether the token did not fit, or the rule could not be completed
   */
  public record Branch(int depth, String name, @Nullable String text, boolean isError) {}

  /**
   * A token that reaches the parser.
   *
   * @param line from 1
   * @param column from 1
   * @param mode the lexer mode that it was read in
   * @param name the name of its type
   * @param text its text
   */
  public record Word(int line, int column, String mode, String name, String text) {}

  private final Outline outline;

  GrammarView(Outline outline) {
    this.outline = outline;
  }

  /** Gives the parse tree in pre-order. */
  public void tree(Consumer<Branch> consumer) {
    outline.tree(
        (depth, name, text, isError) -> consumer.accept(new Branch(depth, name, text, isError)));
  }

  /** Gives the tokens in order. */
  public void tokens(Consumer<Word> consumer) {
    outline.tokens(
        (line, column, mode, name, text) ->
            consumer.accept(new Word(line, column, mode, name, text)));
  }
}
