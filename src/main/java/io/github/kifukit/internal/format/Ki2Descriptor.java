package io.github.kifukit.internal.format;

import io.github.kifukit.game.Spelling;
import io.github.kifukit.internal.decode.Framing;
import io.github.kifukit.internal.decode.LineFraming;
import io.github.kifukit.internal.read.GameReader;
import io.github.kifukit.internal.read.GrammarOutline;
import io.github.kifukit.internal.read.Outline;
import io.github.kifukit.internal.read.Source;
import io.github.kifukit.internal.read.ki2.Ki2Reader;
import io.github.kifukit.internal.write.Emitter;
import io.github.kifukit.internal.write.kakinoki.Ki2View;
import java.util.List;
import java.util.Optional;

/** Describes KI2. */
public final class Ki2Descriptor implements Descriptor {
  @Override
  public List<String> extensions() {
    return List.of("ki2", "ki2u");
  }

  @Override
  public Optional<String> utf8Extension() {
    return Optional.of("ki2u");
  }

  @Override
  public String signature() {
    // A game without moves has only its summary to show.
    return "^[ \\t　]*+[▲△▽☗☖][ 　]?(?:[１-９1-9][一二三四五六七八九１-９1-9]|同)|^まで0手で";
  }

  @Override
  public Framing framing() {
    return LineFraming.KAKINOKI;
  }

  @Override
  public GameReader reader(Source text, boolean checksRules) {
    return Ki2Reader.open(text);
  }

  @Override
  public Outline outline(Source text) {
    return new GrammarOutline(Ki2Reader.GRAMMAR, text);
  }

  @Override
  public Optional<Emitter> emitter() {
    return Optional.of(Ki2View::write);
  }

  @Override
  public Spelling analysisSpelling() {
    return Spelling.KI2;
  }
}
