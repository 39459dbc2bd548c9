package io.github.kifukit.render;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.samskivert.mustache.Mustache;
import com.samskivert.mustache.Template;
import java.util.IdentityHashMap;
import org.jspecify.annotations.Nullable;

/** The long stretches of a template between its tags, such as a style or a script, in UTF-8. */
final class LongTexts implements Mustache.Visitor {
  private static final int LONG = 256;

  private final IdentityHashMap<String, byte[]> encoded = new IdentityHashMap<>();

  private LongTexts() {}

  static LongTexts of(Template compiled) {
    LongTexts texts = new LongTexts();
    compiled.visit(texts);
    return texts;
  }

  /** Returns the bytes of a piece of output that is one of these very texts. */
  byte @Nullable [] bytesOf(String piece) {
    return piece.length() < LONG ? null : encoded.get(piece);
  }

  @Override
  public void visitText(String text) {
    if (text.length() >= LONG) {
      encoded.put(text, text.getBytes(UTF_8));
    }
  }

  @Override
  public void visitVariable(String name) {}

  /** A partial may include itself. */
  @Override
  public boolean visitInclude(String name) {
    return false;
  }

  @Override
  public boolean visitSection(String name) {
    return true;
  }

  @Override
  public boolean visitInvertedSection(String name) {
    return true;
  }
}
