package io.github.kifukit.format;

import io.github.kifukit.read.GameReader;
import io.github.kifukit.read.GrammarOutline;
import io.github.kifukit.read.Outline;
import io.github.kifukit.read.Source;
import io.github.kifukit.read.ngf.NgfReader;
import io.github.kifukit.text.Framing;
import io.github.kifukit.text.LineFraming;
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
