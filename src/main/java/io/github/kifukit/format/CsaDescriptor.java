package io.github.kifukit.format;

import io.github.kifukit.analysis.Spelling;
import io.github.kifukit.read.GameReader;
import io.github.kifukit.read.GrammarOutline;
import io.github.kifukit.read.Outline;
import io.github.kifukit.read.Source;
import io.github.kifukit.read.csa.CsaReader;
import io.github.kifukit.text.Framing;
import io.github.kifukit.text.LineFraming;
import io.github.kifukit.write.Emitter;
import io.github.kifukit.write.csa.CsaView;
import java.util.List;
import java.util.Optional;

/** Describes CSA. */
public final class CsaDescriptor implements Descriptor {
  @Override
  public List<String> extensions() {
    return List.of("csa");
  }

  @Override
  public String signature() {
    return "^(?:V[23](?:\\.\\d)?\\s|N[-+]|PI[\\s\\d]|P1[-+ ]|P[-+]\\d\\d|[-+]\\d{4}[A-Z]{2})";
  }

  @Override
  public Framing framing() {
    return LineFraming.CSA;
  }

  @Override
  public GameReader reader(Source text, boolean checksRules) {
    return CsaReader.open(text);
  }

  @Override
  public Outline outline(Source text) {
    return new GrammarOutline(CsaReader.GRAMMAR, text);
  }

  @Override
  public Optional<Emitter> emitter() {
    return Optional.of(CsaView::write);
  }

  @Override
  public Optional<String> separator() {
    return Optional.of("/\n");
  }

  @Override
  public Spelling analysisSpelling() {
    return Spelling.CSA;
  }
}
