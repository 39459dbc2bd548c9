package io.github.kifukit.go;

import io.github.kifukit.text.Japanese;
import java.util.Locale;
import java.util.Optional;

/** A rule set, as far as it changes what happens on the board. */
public enum GoRules {
  JAPANESE,
  CHINESE,
  KOREAN,
  AGA,
  /** Ing's rules, which allow suicide. */
  GOE,
  /** Allows suicide. */
  NEW_ZEALAND,
  /** Allows suicide. */
  TROMP_TAYLOR,
  /** Sekiyou's rule {@code 00}: stones without liberties stay on the board. */
  NO_CAPTURE;

  /** Finds the rules that a record names, such as {@code Japanese}, {@code JP} or {@code 00}. */
  public static Optional<GoRules> named(String name) {
    return Optional.ofNullable(
        switch (Japanese.narrow(name).toLowerCase(Locale.ROOT).replaceAll("[-/ _]", "")) {
          case "japanese", "jp", "japan", "日本", "日本ルール" -> JAPANESE;
          case "chinese", "cn", "中国" -> CHINESE;
          case "korean", "kr" -> KOREAN;
          case "aga" -> AGA;
          case "goe", "ing" -> GOE;
          case "nz", "newzealand" -> NEW_ZEALAND;
          case "tromptaylor", "tt" -> TROMP_TAYLOR;
          case "00" -> NO_CAPTURE;
          default -> null;
        });
  }

  /** Whether a move may take the last liberty of its own group. */
  public boolean allowsSuicide() {
    return this == GOE || this == NEW_ZEALAND || this == TROMP_TAYLOR;
  }
}
