package io.github.kifukit.internal.write.csa;

import io.github.kifukit.internal.dialect.CsaWords;
import java.util.Set;

/**
 * A name, a {@code $} line, or a rating as shogi-server writes it.
 *
 * @param player for a rating, the name that stands before it
 */
record CsaHeader(boolean isName, boolean isRating, String key, String player, String value) {
  private static final Set<String> SINCE_V3 =
      Set.of(CsaWords.TIME, "TIME+", "TIME-", "MAX_MOVES", "JISHOGI", "NOTE");

  CsaHeader(boolean isName, String key, String value) {
    this(isName, false, key, "", value);
  }

  boolean isStandard() {
    return !isName && !isRating;
  }

  boolean needsV3() {
    return SINCE_V3.contains(key);
  }
}
