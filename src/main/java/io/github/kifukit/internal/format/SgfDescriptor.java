package io.github.kifukit.internal.format;

import io.github.kifukit.internal.decode.Framing;
import io.github.kifukit.internal.decode.SgfFraming;
import io.github.kifukit.internal.read.GameReader;
import io.github.kifukit.internal.read.GrammarOutline;
import io.github.kifukit.internal.read.Outline;
import io.github.kifukit.internal.read.Source;
import io.github.kifukit.internal.read.sgf.SgfReader;
import io.github.kifukit.internal.write.Emitter;
import io.github.kifukit.internal.write.sgf.SgfView;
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
