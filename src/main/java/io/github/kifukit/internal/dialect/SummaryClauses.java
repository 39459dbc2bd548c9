package io.github.kifukit.internal.dialect;

import io.github.kifukit.game.Color;
import io.github.kifukit.internal.dialect.amount.PlayerWords;
import io.github.kifukit.shogi.Notation;
import java.util.EnumSet;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Finds the winner in a summary as people write it. The side that it names first may be the loser,
 * as in 先手の二歩により山田の勝ち, so each clause is read on its own, and they have to agree.
 */
public final class SummaryClauses {
  /** No real summary is longer, and the patterns then need no care for their running time. */
  private static final int LONGEST = 200;

  private static final Pattern BETWEEN_CLAUSES =
      Pattern.compile("によ(?:り|って|る)|のため|につき|[で、,，。(（)）]");

  /** What a clause says of its subject: that it won, that it lost, or what it did to lose. */
  private static final Pattern VERDICT =
      Pattern.compile("(?<won>勝(?![勢負敗]))|(?<!勝)[負敗]|反則|二歩|投了|切れ|連続王手|王手放置|打ち?歩詰");

  private static final Pattern SIDE = Pattern.compile("[先後上下]手|[▲△☗☖]");
  private static final Pattern AFTER_NAME = Pattern.compile("[のが]?(?:反則|入玉|宣言|不戦|時間|接続|切れ)*$");
  private static final Pattern TITLE =
      Pattern.compile("(?:" + PlayerWords.ASIAN + "|女流|アマ|プロ|さん|氏){1,3}$");

  private SummaryClauses() {}

  /** Whether a text speaks of winning or losing, be it understood or not. */
  public static boolean hasVerdict(String text) {
    return VERDICT.matcher(text).find();
  }

  /** Returns the winner, if the text names exactly one. The players may stand by their names. */
  static Optional<Color> winner(String text, Map<Color, String> names) {
    Set<Color> winners = EnumSet.noneOf(Color.class);
    if (text.length() <= LONGEST) {
      for (String clause : BETWEEN_CLAUSES.split(text, -1)) {
        addWinners(clause, names, winners);
      }
    }
    return winners.size() == 1 ? Optional.of(winners.iterator().next()) : Optional.empty();
  }

  /** Of several verdicts on one subject the last counts: 反則 alone loses, but 反則勝ち wins. */
  private static void addWinners(String clause, Map<Color, String> names, Set<Color> winners) {
    Matcher side = SIDE.matcher(clause);
    if (!side.find()) {
      addWinner(clause, names, winners);
      return;
    }
    for (boolean more = true; more; ) {
      Color subject = sideOf(side.group());
      int start = side.end();
      more = side.find();
      lastVerdict(clause.substring(start, more ? side.start() : clause.length()))
          .ifPresent(last -> winners.add(last.won ? subject : subject.opponent()));
    }
  }

  private static void addWinner(String clause, Map<Color, String> names, Set<Color> winners) {
    Verdict verdict = lastVerdict(clause).orElse(null);
    if (verdict == null) {
      return;
    }
    String subject = AFTER_NAME.matcher(clause.substring(0, verdict.start)).replaceFirst("");
    String name = TITLE.matcher(withoutBlanks(subject)).replaceFirst("");
    Set<Color> meant = EnumSet.noneOf(Color.class);
    names.forEach(
        (color, full) -> {
          if (!name.isEmpty() && withoutBlanks(full).contains(name)) {
            meant.add(color);
          }
        });
    if (meant.size() == 1) {
      meant.forEach(color -> winners.add(verdict.won ? color : color.opponent()));
    }
  }

  private record Verdict(int start, boolean won) {}

  private static Optional<Verdict> lastVerdict(String text) {
    Verdict last = null;
    for (Matcher verdict = VERDICT.matcher(text); verdict.find(); ) {
      last = new Verdict(verdict.start(), verdict.group("won") != null);
    }
    return Optional.ofNullable(last);
  }

  private static Color sideOf(String word) {
    return word.length() == 1 ? Notation.sideOf(word.charAt(0)) : KifHeaders.sideOf(word.charAt(0));
  }

  private static String withoutBlanks(String text) {
    return text.replace(" ", "").replace("　", "");
  }
}
