package io.github.kifukit.internal.format;

import io.github.kifukit.internal.decode.Framing;
import io.github.kifukit.internal.decode.LineFraming;
import io.github.kifukit.internal.read.GameReader;
import io.github.kifukit.internal.read.GrammarOutline;
import io.github.kifukit.internal.read.Outline;
import io.github.kifukit.internal.read.Source;
import io.github.kifukit.internal.read.ngf.NgfReader;
import java.util.List;

/** Describes NGF, which is only read. */
public final class NgfDescriptor implements Descriptor {
  @Override
  public List<String> extensions() {
    return List.of("ngf");
  }

  @Override
  public String signature() {
    return "^PM[A-Z]{2}[BW][A-Z]{4}";
  }

  @Override
  public Framing framing() {
    return LineFraming.UNKNOWN;
  }

  @Override
  public GameReader reader(Source text, boolean checksRules) {
    return NgfReader.open(text, checksRules);
  }

  @Override
  public Outline outline(Source text) {
    return new GrammarOutline(NgfReader.GRAMMAR, text);
  }
}
