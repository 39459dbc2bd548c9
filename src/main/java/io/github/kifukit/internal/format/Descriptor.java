package io.github.kifukit.internal.format;

import io.github.kifukit.game.Spelling;
import io.github.kifukit.internal.decode.Framing;
import io.github.kifukit.internal.read.GameReader;
import io.github.kifukit.internal.read.Outline;
import io.github.kifukit.internal.read.Source;
import io.github.kifukit.internal.write.Emitter;
import java.util.List;
import java.util.Optional;

/** All that the library knows of one format. */
public interface Descriptor {
  /** Returns the extensions of its files, in small letters; the usual one is first. */
  List<String> extensions();

  /** Returns the extensions of kindred files, which are read as this format but never written. */
  default List<String> kindredExtensions() {
    return List.of();
  }

  /** Returns the extension that says UTF-8, where the usual one says Shift_JIS. */
  default Optional<String> utf8Extension() {
    return Optional.empty();
  }

  /** Returns a regular expression for a line that only this format has. */
  String signature();

  /** Returns its customary encoding, and how its bytes show games and declarations. */
  Framing framing();

  /** With {@code checksRules}, rules that need no replay for reading are checked too. */
  GameReader reader(Source text, boolean checksRules);

  /** Returns what shows the tokens and the parse tree of a text. */
  Outline outline(Source text);

  /** Returns its emitter; none for a format that is only read. */
  default Optional<Emitter> emitter() {
    return Optional.empty();
  }

  /** Returns what is written between two games; none if a written file holds one. */
  default Optional<String> separator() {
    return Optional.empty();
  }

  /** Returns how its programs spell the analysis of a shogi game. */
  default Spelling analysisSpelling() {
    return Spelling.KIF;
  }
}
