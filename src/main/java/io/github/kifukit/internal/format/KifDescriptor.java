package io.github.kifukit.internal.format;

import io.github.kifukit.internal.decode.Framing;
import io.github.kifukit.internal.decode.LineFraming;
import io.github.kifukit.internal.read.GameReader;
import io.github.kifukit.internal.read.GrammarOutline;
import io.github.kifukit.internal.read.Outline;
import io.github.kifukit.internal.read.Source;
import io.github.kifukit.internal.read.kif.KifReader;
import io.github.kifukit.internal.write.Emitter;
import io.github.kifukit.internal.write.kakinoki.KifView;
import java.util.List;
import java.util.Optional;

/** Describes KIF, and BOD, which is its board diagram alone. */
public final class KifDescriptor implements Descriptor {
  @Override
  public List<String> extensions() {
    return List.of("kif", "kifu");
  }

  @Override
  public List<String> kindredExtensions() {
    return List.of("bod");
  }

  @Override
  public Optional<String> utf8Extension() {
    return Optional.of("kifu");
  }

  @Override
  public String signature() {
    return "^[ \\t　]*+(?:手数-|\\d++[.:]?[ \\t　]++[▲△☗☖]?(?:[１-９1-9][一二三四五六七八九]|同))";
  }

  @Override
  public Framing framing() {
    return LineFraming.KAKINOKI;
  }

  @Override
  public GameReader reader(Source text, boolean checksRules) {
    return KifReader.open(text);
  }

  @Override
  public Outline outline(Source text) {
    return new GrammarOutline(KifReader.GRAMMAR, text);
  }

  @Override
  public Optional<Emitter> emitter() {
    return Optional.of(KifView::write);
  }
}
