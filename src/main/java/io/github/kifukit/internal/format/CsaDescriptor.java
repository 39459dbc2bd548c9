package io.github.kifukit.internal.format;

import io.github.kifukit.game.Spelling;
import io.github.kifukit.internal.decode.Framing;
import io.github.kifukit.internal.decode.LineFraming;
import io.github.kifukit.internal.read.GameReader;
import io.github.kifukit.internal.read.GrammarOutline;
import io.github.kifukit.internal.read.Outline;
import io.github.kifukit.internal.read.Source;
import io.github.kifukit.internal.read.csa.CsaReader;
import io.github.kifukit.internal.write.Emitter;
import io.github.kifukit.internal.write.csa.CsaView;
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
