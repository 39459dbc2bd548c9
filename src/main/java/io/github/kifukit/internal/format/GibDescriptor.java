package io.github.kifukit.internal.format;

import io.github.kifukit.internal.decode.Framing;
import io.github.kifukit.internal.decode.LineFraming;
import io.github.kifukit.internal.read.GameReader;
import io.github.kifukit.internal.read.GrammarOutline;
import io.github.kifukit.internal.read.Outline;
import io.github.kifukit.internal.read.Source;
import io.github.kifukit.internal.read.gib.GibReader;
import java.util.List;

/** Describes GIB, which is only read. */
public final class GibDescriptor implements Descriptor {
  @Override
  public List<String> extensions() {
    return List.of("gib");
  }

  @Override
  public String signature() {
    return "^\\\\HS\\s";
  }

  @Override
  public Framing framing() {
    return LineFraming.GIB;
  }

  @Override
  public GameReader reader(Source text, boolean checksRules) {
    return GibReader.open(text, checksRules);
  }

  @Override
  public Outline outline(Source text) {
    return new GrammarOutline(GibReader.GRAMMAR, text);
  }
}
