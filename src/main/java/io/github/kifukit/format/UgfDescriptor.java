package io.github.kifukit.format;

import io.github.kifukit.read.GameReader;
import io.github.kifukit.read.GrammarOutline;
import io.github.kifukit.read.Outline;
import io.github.kifukit.read.Source;
import io.github.kifukit.read.ugf.UgfReader;
import io.github.kifukit.text.Framing;
import io.github.kifukit.text.LineFraming;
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
