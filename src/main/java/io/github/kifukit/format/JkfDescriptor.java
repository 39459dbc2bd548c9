package io.github.kifukit.format;

import io.github.kifukit.read.GameReader;
import io.github.kifukit.read.Outline;
import io.github.kifukit.read.Source;
import io.github.kifukit.read.jkf.JkfReader;
import io.github.kifukit.read.jkf.JsonOutline;
import io.github.kifukit.text.Encodings;
import io.github.kifukit.text.Framing;
import io.github.kifukit.text.LineFraming;
import io.github.kifukit.write.Emitter;
import io.github.kifukit.write.jkf.JkfEmitter;
import java.util.List;
import java.util.Optional;

/** Describes JKF. */
public final class JkfDescriptor implements Descriptor {
  @Override
  public List<String> extensions() {
    return List.of("jkf");
  }

  @Override
  public String signature() {
    return "\\A\\s*+\\{\\s*+\"";
  }

  @Override
  public Framing framing() {
    return LineFraming.oneGame(Encodings.SHIFT_JIS);
  }

  @Override
  public GameReader reader(Source text, boolean checksRules) {
    return JkfReader.open(text);
  }

  @Override
  public Outline outline(Source text) {
    return new JsonOutline(text);
  }

  @Override
  public Optional<Emitter> emitter() {
    return Optional.of(JkfEmitter::write);
  }
}
