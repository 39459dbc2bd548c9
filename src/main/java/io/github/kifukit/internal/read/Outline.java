package io.github.kifukit.internal.read;

import org.jspecify.annotations.Nullable;

/** Lists the structure of a text, as far as it has one, for {@code kifu tree}. */
public abstract class Outline {
  /** Takes a rule or a token of a parse tree. */
  public interface TreeVisitor {
    void visit(int depth, String name, @Nullable String text, boolean isError);
  }

  /** Takes a token, with the mode that the lexer read it in. */
  public interface TokenVisitor {
    void visit(int line, int column, String mode, String name, String text);
  }

  final Source source;

  protected Outline(Source source) {
    this.source = source;
  }

  public abstract void tree(TreeVisitor visitor);

  public abstract void tokens(TokenVisitor visitor);

  protected final String text() {
    return source.all().toString();
  }
}
