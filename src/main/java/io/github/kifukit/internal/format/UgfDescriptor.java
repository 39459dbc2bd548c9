package io.github.kifukit.internal.format;

import io.github.kifukit.internal.decode.Framing;
import io.github.kifukit.internal.decode.LineFraming;
import io.github.kifukit.internal.read.GameReader;
import io.github.kifukit.internal.read.GrammarOutline;
import io.github.kifukit.internal.read.Outline;
import io.github.kifukit.internal.read.Source;
import io.github.kifukit.internal.read.ugf.UgfReader;
import java.util.List;

/** Describes UGF, with its other name UGI, which is only read. */
public final class UgfDescriptor implements Descriptor {
  @Override
  public List<String> extensions() {
    return List.of("ugf", "ugi");
  }

  @Override
  public String signature() {
    return "^\\[Header]";
  }

  @Override
  public Framing framing() {
    return LineFraming.UGF;
  }

  @Override
  public GameReader reader(Source text, boolean checksRules) {
    return UgfReader.open(text, checksRules);
  }

  @Override
  public Outline outline(Source text) {
    return new GrammarOutline(UgfReader.GRAMMAR, text);
  }
}
