package io.github.kifukit.internal.format;

import io.github.kifukit.internal.decode.Encodings;
import io.github.kifukit.internal.decode.Framing;
import io.github.kifukit.internal.decode.LineFraming;
import io.github.kifukit.internal.read.GameReader;
import io.github.kifukit.internal.read.Outline;
import io.github.kifukit.internal.read.Source;
import io.github.kifukit.internal.read.jkf.JkfReader;
import io.github.kifukit.internal.read.jkf.JsonOutline;
import io.github.kifukit.internal.write.Emitter;
import io.github.kifukit.internal.write.jkf.JkfEmitter;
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
