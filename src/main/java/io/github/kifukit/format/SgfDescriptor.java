package io.github.kifukit.format;

import io.github.kifukit.read.GameReader;
import io.github.kifukit.read.GrammarOutline;
import io.github.kifukit.read.Outline;
import io.github.kifukit.read.Source;
import io.github.kifukit.read.sgf.SgfReader;
import io.github.kifukit.text.Framing;
import io.github.kifukit.text.SgfFraming;
import io.github.kifukit.write.Emitter;
import io.github.kifukit.write.sgf.SgfView;
import java.util.List;
import java.util.Optional;

/** Describes SGF, and KataGo's SGFS, which has one game a line. */
public final class SgfDescriptor implements Descriptor {
  @Override
  public List<String> extensions() {
    return List.of("sgf");
  }

  @Override
  public List<String> kindredExtensions() {
    return List.of("sgfs");
  }

  @Override
  public String signature() {
    return "\\(\\s*+;\\s*+[A-Za-z]\\w*+\\s*+\\[|^\\s*+\\(\\s*+(?:;|[A-Z]++\\[)";
  }

  @Override
  public Framing framing() {
    return SgfFraming.INSTANCE;
  }

  @Override
  public GameReader reader(Source text, boolean checksRules) {
    return new SgfReader(text, checksRules);
  }

  @Override
  public Outline outline(Source text) {
    return new GrammarOutline(SgfReader.GRAMMAR, text);
  }

  @Override
  public Optional<Emitter> emitter() {
    return Optional.of(SgfView::write);
  }

  @Override
  public Optional<String> separator() {
    return Optional.of("");
  }
}
