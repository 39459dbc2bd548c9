package io.github.kifukit.internal.antlr;

/** Text that is all at hand, such as a header's key. */
public final class ShortText extends Characters {
  public ShortText(String text) {
    array = text.toCharArray();
    length = array.length;
  }

  @Override
  protected boolean fill() {
    return false;
  }

  @Override
  public String getSourceName() {
    return "text";
  }
}
