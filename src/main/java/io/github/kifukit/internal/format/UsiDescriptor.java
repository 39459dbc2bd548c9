package io.github.kifukit.internal.format;

import io.github.kifukit.internal.decode.Framing;
import io.github.kifukit.internal.decode.LineFraming;
import io.github.kifukit.internal.read.GameReader;
import io.github.kifukit.internal.read.GrammarOutline;
import io.github.kifukit.internal.read.Outline;
import io.github.kifukit.internal.read.Source;
import io.github.kifukit.internal.read.usi.UsiReader;
import io.github.kifukit.internal.write.Emitter;
import io.github.kifukit.internal.write.usi.UsiView;
import java.util.List;
import java.util.Optional;

/** Describes USI, and bare SFEN positions. */
public final class UsiDescriptor implements Descriptor {
  @Override
  public List<String> extensions() {
    return List.of("usi", "sfen");
  }

  @Override
  public String signature() {
    return "^[ \\t]*+(?:position s|startpos\\b|moves [1-9][a-i]|(?:sfen )?(?:[1-9a-zA-Z+]++/){8})";
  }

  @Override
  public Framing framing() {
    return LineFraming.USI;
  }

  @Override
  public GameReader reader(Source text, boolean checksRules) {
    return UsiReader.open(text);
  }

  @Override
  public Outline outline(Source text) {
    return new GrammarOutline(UsiReader.GRAMMAR, text);
  }

  @Override
  public Optional<Emitter> emitter() {
    return Optional.of(UsiView::write);
  }

  @Override
  public Optional<String> separator() {
    return Optional.of("");
  }
}
