package io.github.kifukit.write.csa;

import io.github.kifukit.record.Field;
import io.github.kifukit.record.GameInfo;
import io.github.kifukit.record.Header;
import io.github.kifukit.record.TimeControl;
import io.github.kifukit.text.Terminal;
import io.github.kifukit.vocabulary.CsaWords;
import io.github.kifukit.vocabulary.KifHeaders;
import io.github.kifukit.write.Digits;
import io.github.kifukit.write.Target;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;

/** A name or a {@code $} line of CSA. */
record CsaHeader(boolean isName, String key, String value) {
  private static final Set<String> SINCE_V3 =
      Set.of(CsaWords.TIME, "TIME+", "TIME-", "MAX_MOVES", "JISHOGI", "NOTE");

  /** Returns the names first, as CSA wants. */
  static List<CsaHeader> of(GameInfo info, Target target) {
    List<CsaHeader> headers = new ArrayList<>();
    for (Header header : info.headers()) {
      if (header.field() != Field.FILE) {
        headers.add(of(header, info, target));
      }
    }
    headers.sort((a, b) -> Boolean.compare(b.isName, a.isName));
    return headers;
  }

  private static CsaHeader of(Header header, GameInfo info, Target target) {
    String key = CsaWords.KEYS.keyFor(header);
    if (key.isEmpty()
        || target.oneLine(key, "the key").contains(":")
        || (header.field() == Field.OTHER && (key.equals("N+") || key.equals("N-")))) {
      throw target.cannotHold("a header with the key " + Terminal.quote(key));
    }
    TimeControl control =
        switch (header.field()) {
          case TIME_CONTROL, BLACK_TIME_CONTROL, WHITE_TIME_CONTROL ->
              key.equals(header.key())
                  ? null
                  : TimeControl.parse(KifHeaders.valueFor(header, info)).orElse(null);
          default -> null;
        };
    if (control != null) {
      return timeControl(key, control);
    }
    String value =
        CsaWords.KEYS.fieldOf(key) == Field.NOTE
            ? CsaWords.escapeNote(header.value())
            : header.value();
    return new CsaHeader(CsaWords.isName(header), key, target.headerValue(value));
  }

  private static CsaHeader timeControl(String key, TimeControl control) {
    boolean shared = key.equals(CsaWords.TIME_LIMIT);
    if (shared && control.increment() == 0 && control.main() % 60 == 0) {
      return new CsaHeader(
          false,
          key,
          Digits.two(control.main() / 3600)
              + ":"
              + Digits.two(control.main() / 60 % 60)
              + "+"
              + Digits.two(control.byoyomi()));
    }
    return new CsaHeader(
        false,
        shared ? CsaWords.TIME : key,
        control.main() + "+" + control.byoyomi() + "+" + control.increment());
  }

  boolean needsV3() {
    return SINCE_V3.contains(key);
  }
}
