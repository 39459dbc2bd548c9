package io.github.kifukit.internal.read.ugf;

import io.github.kifukit.internal.decode.Encodings;
import io.github.kifukit.internal.read.Glimpse;
import io.github.kifukit.internal.read.server.OpeningBoundary;
import io.github.kifukit.syntax.UgfLexer;

/** Each game of UGF opens with [Header]. */
final class UgfBoundary extends OpeningBoundary {
  UgfBoundary() {
    super(UgfLexer.HEADER_SECTION);
  }

  /** Lang= names the encoding, but some programs name a language there. */
  @Override
  protected boolean startsNextGame(Glimpse line) {
    String name =
        line.startsWith('L') && line.text().startsWith("Lang=") ? nameAfter("Lang=", line) : null;
    if (name != null && Encodings.named(name).isPresent()) {
      declare(name, line);
    }
    return super.startsNextGame(line);
  }
}
