package io.github.kifukit.internal.fields.template;

/** A picture that we drew. Users' text in it is escaped already, so HTML takes it as it is. */
public record Svg(String markup) implements CharSequence {
  @Override
  public int length() {
    return markup.length();
  }

  @Override
  public char charAt(int index) {
    return markup.charAt(index);
  }

  @Override
  public CharSequence subSequence(int start, int end) {
    return markup.substring(start, end);
  }

  @Override
  public String toString() {
    return markup;
  }
}
