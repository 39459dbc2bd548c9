package io.github.kifukit.go;

import io.github.kifukit.internal.text.Japanese;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * A rule set, as far as it decides which moves are legal.
 *
 * @param name its usual name in SGF, such as {@code Japanese} or {@code NZ}
 * @param ko which repetitions it forbids
 * @param allowsSuicide whether a move may take the last liberty of its own group
 */
public record GoRules(String name, Ko ko, boolean allowsSuicide) {
  /** Which repetitions a rule set forbids. */
  public enum Ko {
    /** A ko may not be retaken at once. */
    SIMPLE,
    /** No move may bring back the stones of an earlier position. */
    POSITIONAL,
    /** No move may bring back the stones of an earlier position with the same side to move. */
    SITUATIONAL
  }

  /** Japanese rules, which also hold where a record names none. */
  public static final GoRules JAPANESE = new GoRules("Japanese", Ko.SIMPLE, false);

  /** Chinese rules. */
  public static final GoRules CHINESE = new GoRules("Chinese", Ko.POSITIONAL, false);

  /** Korean rules. */
  public static final GoRules KOREAN = new GoRules("Korean", Ko.SIMPLE, false);

  /** The rules of the American Go Association. */
  public static final GoRules AGA = new GoRules("AGA", Ko.SITUATIONAL, false);

  /** Ing's rules. Of their ko rule, which takes judgement, only the simple ko is checked. */
  public static final GoRules GOE = new GoRules("GOE", Ko.SIMPLE, true);

  /** The rules of New Zealand. */
  public static final GoRules NEW_ZEALAND = new GoRules("NZ", Ko.SITUATIONAL, true);

  /** The rules of Tromp and Taylor. */
  public static final GoRules TROMP_TAYLOR = new GoRules("Tromp-Taylor", Ko.POSITIONAL, true);

  /** Sekiyou's rule {@code 00}: stones without liberties stay on the board. */
  public static final GoRules NO_CAPTURE = new GoRules("00", Ko.SIMPLE, true);

  /** KataGo spells its rules out: koPOSITIONALscoreAREAtaxNONEsui1. */
  private static final Pattern SPELLED_OUT =
      Pattern.compile("ko(simple|positional|situational)score[a-z]+?sui([01]).*");

  /**
   * Finds the rules that a record names, such as {@code Japanese}, {@code JP} or 中国规则, or spells
   * out as KataGo does.
   */
  public static Optional<GoRules> named(String name) {
    String key =
        Japanese.narrow(name)
            .toLowerCase(Locale.ROOT)
            .replaceAll("[-/ _]|(?:rules?|ルール|规则|規則|룰)$", "");
    return Optional.ofNullable(
            switch (key) {
              case "japanese", "jp", "jpn", "japan", "日本", "일본" -> JAPANESE;
              case "chinese", "cn", "china", "chinesekgs", "chineseogs", "中国", "中國", "중국" ->
                  CHINESE;
              case "korean", "kr", "korea", "韩国", "韓国", "한국" -> KOREAN;
              case "aga" -> AGA;
              case "goe", "ing", "应氏", "應氏" -> GOE;
              case "nz", "newzealand" -> NEW_ZEALAND;
              case "tromptaylor", "tt" -> TROMP_TAYLOR;
              case "00" -> NO_CAPTURE;
              default -> null;
            })
        .or(() -> spelledOut(name.strip(), key));
  }

  private static Optional<GoRules> spelledOut(String name, String key) {
    Matcher parts = SPELLED_OUT.matcher(key);
    if (!parts.matches()) {
      return Optional.empty();
    }
    Ko ko = Ko.valueOf(parts.group(1).toUpperCase(Locale.ROOT));
    return Optional.of(new GoRules(name, ko, parts.group(2).equals("1")));
  }

  /** Returns the name. */
  @Override
  public String toString() {
    return name;
  }
}
