package io.github.kifukit.internal.dialect.amount;

import java.util.List;

/** The words of ranks and titles, as patterns for headers, names and summaries. */
public final class PlayerWords {
  public static final String TITLE =
      "(?:永世|名誉|十[一-龥]世)?(?:名人|竜王|龍王|王位|王座|棋王|王将|棋聖|棋圣|叡王|本因坊|天元|碁聖|十段"
          + "|女王|白玲|清麗|倉敷藤花|[二三四五六七八2-8]冠)";
  public static final String TITLES = TITLE + "(?:・" + TITLE + ")*+";
  public static final String ROMAN_TITLE = "meijin|honinbo|kisei|judan|tengen|oza|gosei";

  public static final String AMATEUR = "アマ|业余|業餘|아마";
  public static final String PROFESSIONAL = "女流|プロ|职业|職業|프로|(?<![A-Za-z])P";
  public static final String DAN = "段단";
  public static final String KYU = "級级급";

  /** A pattern for Japanese, Chinese or Korean, where a rank may follow a name without a blank. */
  public static final String ASIAN =
      "(?:%s|%s)?(?:%s|[初一二三四五六七八九]段|十?[一二三四五六七八九十][%s]|(?<![0-9０-９])[0-9０-９]{1,2}[%s%s])(?:・%s)*+"
          .formatted(AMATEUR, PROFESSIONAL, TITLE, KYU, DAN, KYU, TITLE);

  /** A pattern for 15k, 3D, 9p, 9DP and 2 kyu; servers add a sign for how sure it is. */
  public static final String WESTERN = "(?i:\\d\\d? ?(?:kyu|dan)|\\d\\d?(?:dp|[kdp]))[*?+]?";

  /** The headers for the players of old NGF, which does not say who had black. */
  public static final List<String> KEYS_WITHOUT_SIDE = List.of("Player1", "Player2");

  private PlayerWords() {}
}
