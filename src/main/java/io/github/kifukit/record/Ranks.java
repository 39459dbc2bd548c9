package io.github.kifukit.record;

import io.github.kifukit.internal.dialect.amount.PlayerWords;
import io.github.kifukit.internal.text.Japanese;
import io.github.kifukit.record.Rank.Grade;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Reads a rank or a title, and gives it its standard spelling. */
final class Ranks {
  /** A whole header, which may be terser than a rank beside a name: Fox's P9 has no unit. */
  private static final Pattern NUMBERED =
      Pattern.compile(
          ("(?i)(?:(?<amateur>%s|ama )|(?<pro>%s))?(?<number>\\d\\d?|[初一二三四五六七八九十]{1,3})[ -]?"
                  + "(?:(?<kyu>kyu|[k%s])|(?<proDan>dp|p)|(?<dan>dan|[d%s]))?"
                  + "(?<sign>[*?+])?(?<rest>[ ,・&].*)?")
              .formatted(
                  PlayerWords.AMATEUR, PlayerWords.PROFESSIONAL, PlayerWords.KYU, PlayerWords.DAN));

  private static final Pattern TITLED =
      Pattern.compile(
          "(?i)(?:女流|women's )?(?:" + PlayerWords.TITLES + "|" + PlayerWords.ROMAN_TITLE + ")");

  private Ranks() {}

  /** Reads a rank or a title. Of several, as in "9p, Meijin", the first counts. */
  static Optional<Rank> parse(String written) {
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
  static String standard(String written) {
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
