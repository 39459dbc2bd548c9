package io.github.kifukit.go;

import static java.util.Objects.requireNonNullElse;

import io.github.kifukit.internal.text.Japanese;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * A rule set, as far as it decides which moves are legal.
 *
 * @param name its usual name in SGF, such as {@code Japanese} or {@code NZ}
 * @param ko which repetitions it forbids
 * @param suicide which moves may take the last liberty of their own group
 */
public record GoRules(String name, Ko ko, Suicide suicide) {
  /** Which repetitions a rule set forbids. */
  public enum Ko {
    /** A ko may not be retaken at once. */
    SIMPLE,
    /** No move may bring back the stones of an earlier position. */
    POSITIONAL,
    /** No move may bring back the stones of an earlier position with the same side to move. */
    SITUATIONAL
  }

  /** Which suicides a rule set allows. */
  public enum Suicide {
    /** A move must leave its own stones a liberty. */
    NONE,
    /** Two or more stones may die by their own move, but a single one may not. */
    SEVERAL_STONES,
    /** Any suicide is allowed, unless the ko rule forbids the position after it. */
    ANY
  }

  /** Japanese rules, which also hold where a record names none. */
  public static final GoRules JAPANESE = new GoRules("Japanese", Ko.SIMPLE, Suicide.NONE);

  /** Chinese rules. */
  public static final GoRules CHINESE = new GoRules("Chinese", Ko.POSITIONAL, Suicide.NONE);

  /** Korean rules. */
  public static final GoRules KOREAN = new GoRules("Korean", Ko.SIMPLE, Suicide.NONE);

  /** The rules of the American Go Association. */
  public static final GoRules AGA = new GoRules("AGA", Ko.SITUATIONAL, Suicide.NONE);

  /** Ing's rules. Of their ko rule, which takes judgement, only the simple ko is checked. */
  public static final GoRules GOE = new GoRules("GOE", Ko.SIMPLE, Suicide.ANY);

  /** The rules of New Zealand. */
  public static final GoRules NEW_ZEALAND = new GoRules("NZ", Ko.SITUATIONAL, Suicide.ANY);

  /** The rules of Tromp and Taylor. */
  public static final GoRules TROMP_TAYLOR =
      new GoRules("Tromp-Taylor", Ko.POSITIONAL, Suicide.ANY);

  /** Sekiyou's rule {@code 00}: stones without liberties stay on the board. */
  public static final GoRules NO_CAPTURE = new GoRules("00", Ko.SIMPLE, Suicide.ANY);

  /** One of the settings in KataGo's koPOSITIONALscoreAREAtaxNONEsui1, or in its JSON. */
  private static final String SETTING =
      "ko(?<ko>simple|positional|situational|spight)|sui(?:cide)?(?<suicide>[01]|true|false)"
          + "|scor(?:e|ing)(?:area|territory)|tax(?:none|seki|all)|komi[0-9.]+"
          + "|(?:whb|whitehandicapbonus)(?:0|n1?)"
          + "|(?:button|hasbutton|fpok|friendlypassok)(?:[01]|true|false)";

  private static final Pattern SPELLED_OUT = Pattern.compile("(?:" + SETTING + "){2,8}");

  /**
   * Finds the rules that a record names, such as {@code Japanese}, {@code JP} or 中国规则, or spells
   * out as KataGo does.
   */
  public static Optional<GoRules> named(String name) {
    String key = Japanese.fold(name).replaceAll("[-/_{}:,\"\\s]|(?:rules?|ルール|规则|規則|룰)$", "");
    return Optional.ofNullable(
            switch (key) {
              case "japanese", "jp", "jpn", "japan", "日本", "일본" -> JAPANESE;
              case "chinese", "cn", "china", "chinesekgs", "chineseogs", "中国", "中國", "중국" ->
                  CHINESE;
              case "korean", "kr", "korea", "韩国", "韓国", "한국" -> KOREAN;
              case "aga" -> AGA;
              case "agabutton" -> AGA.withName("AGA-Button");
              case "bga" -> AGA.withName("BGA");
              case "french" -> AGA.withName("French");
              case "stonescoring", "ancientarea" -> JAPANESE.withName("Stone-Scoring");
              case "ancientterritory" -> JAPANESE.withName("Ancient-Territory");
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
    if (!parts.lookingAt()) {
      return Optional.empty();
    }
    // KataGo takes what is not given from Tromp and Taylor.
    Ko ko =
        switch (requireNonNullElse(parts.group("ko"), "positional")) {
          case "positional" -> Ko.POSITIONAL;
          case "situational" -> Ko.SITUATIONAL;
          // A pass lifts Spight's ban on repeating, so of that rule only the simple ko is checked.
          default -> Ko.SIMPLE;
        };
    boolean allowsSuicide = requireNonNullElse(parts.group("suicide"), "1").matches("1|true");
    return Optional.of(
        new GoRules(name, ko, allowsSuicide ? Suicide.SEVERAL_STONES : Suicide.NONE));
  }

  private GoRules withName(String other) {
    return new GoRules(other, ko, suicide);
  }

  /**
   * Whether a move may take the last liberty of its own group, which has so many stones with it.
   */
  public boolean allowsSuicideOf(int stones) {
    return suicide == Suicide.ANY || (suicide == Suicide.SEVERAL_STONES && stones > 1);
  }

  /** Returns the name. */
  @Override
  public String toString() {
    return name;
  }
}
