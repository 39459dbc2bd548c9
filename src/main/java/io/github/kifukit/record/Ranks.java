package io.github.kifukit.internal.dialect;

import io.github.kifukit.internal.text.Japanese;
import io.github.kifukit.record.Rank;
import io.github.kifukit.record.Rank.Grade;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The spellings of ranks and titles, in headers, beside names and in summaries. */
public final class Ranks {
  private static final String TITLE =
      "(?:永世|名誉|十[一-龥]世)?(?:名人|竜王|龍王|王位|王座|棋王|王将|棋聖|棋圣|叡王|本因坊|天元|碁聖|十段"
          + "|女王|白玲|清麗|倉敷藤花|[二三四五六七八2-8]冠)";
  private static final String TITLES = TITLE + "(?:・" + TITLE + ")*+";
  private static final String ROMAN_TITLE = "meijin|honinbo|kisei|judan|tengen|oza|gosei";

  private static final String AMATEUR = "アマ|业余|業餘|아마";
  private static final String PROFESSIONAL = "女流|プロ|职业|職業|프로|(?<![A-Za-z])P";
  private static final String DAN = "段단";
  private static final String KYU = "級级급";

  /** A pattern for Japanese, Chinese or Korean, where a rank may follow a name without a blank. */
  public static final String ASIAN =
      "(?:%s|%s)?(?:%s|[初一二三四五六七八九]段|十?[一二三四五六七八九十][%s]|(?<![0-9０-９])[0-9０-９]{1,2}[%s%s])(?:・%s)*+"
          .formatted(AMATEUR, PROFESSIONAL, TITLE, KYU, DAN, KYU, TITLE);

  /** A pattern for 15k, 3D, 9p, 9DP and 2 kyu; servers add a sign for how sure it is. */
  public static final String WESTERN = "(?i:\\d\\d? ?(?:kyu|dan)|\\d\\d?(?:dp|[kdp]))[*?+]?";

  /** A whole header, which may be terser than a rank beside a name: Fox's P9 has no unit. */
  private static final Pattern NUMBERED =
      Pattern.compile(
          ("(?i)(?:(?<amateur>%s|ama )|(?<pro>%s))?(?<number>\\d\\d?|[初一二三四五六七八九十]{1,3})[ -]?"
                  + "(?:(?<kyu>kyu|[k%s])|(?<proDan>dp|p)|(?<dan>dan|[d%s]))?"
                  + "(?<sign>[*?+])?(?<rest>[ ,・&].*)?")
              .formatted(AMATEUR, PROFESSIONAL, KYU, DAN));

  private static final Pattern TITLED =
      Pattern.compile("(?i)(?:女流|women's )?(?:" + TITLES + "|" + ROMAN_TITLE + ")");

  private Ranks() {}

  /** Reads a rank or a title. Of several, as in "9p, Meijin", the first counts. */
  public static Optional<Rank> parse(String written) {
    String text = plain(written);
    if (TITLED.matcher(text).matches()) {
      return Optional.of(Rank.TITLE);
    }
    Matcher rank = NUMBERED.matcher(text);
    if (!rank.matches()) {
      return Optional.empty();
    }
    int number = Japanese.count(rank.group("number").replace('初', '一'));
    return grade(rank).filter(grade -> grade.has(number)).map(grade -> new Rank(grade, number));
  }

  private static Optional<Grade> grade(Matcher rank) {
    if (rank.group("kyu") != null) {
      return Optional.of(Grade.KYU);
    }
    if (rank.group("pro") != null || rank.group("proDan") != null) {
      return Optional.of(Grade.PROFESSIONAL);
    }
    return rank.group("dan") != null ? Optional.of(Grade.DAN) : Optional.empty();
  }

  /** Returns SGF's spelling, such as 9p for P9段, or the text itself where that says more. */
  public static String standard(String written) {
    Matcher rank = NUMBERED.matcher(plain(written));
    if (!rank.matches()
        || rank.group("amateur") != null
        || rank.group("rest") != null
        || written.contains("女流")) {
      return written;
    }
    String sign = rank.group("sign") == null ? "" : rank.group("sign");
    return parse(written)
        .filter(known -> known.grade() != Grade.TITLE)
        .map(known -> known + sign)
        .orElse(written);
  }

  private static String plain(String written) {
    return Japanese.strip(Japanese.narrow(written));
  }
}
