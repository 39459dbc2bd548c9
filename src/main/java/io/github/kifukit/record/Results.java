package io.github.kifukit.record;

import io.github.kifukit.game.Color;
import io.github.kifukit.internal.dialect.amount.Komi;
import io.github.kifukit.internal.text.Japanese;
import io.github.kifukit.internal.text.Terminal;
import io.github.kifukit.property.Values;
import io.github.kifukit.record.Ending.Kind;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The spellings of a result header: B+R, W+3.5, 黒中押し勝ち, 白胜3.5目, 흑불계승. */
final class Results {
  private static final Pattern STANDARD =
      Pattern.compile("(b|black|w|white) ?(?:\\+|(?:wins?|won)\\b(?: by| on)?|$) ?(.*)");
  private static final Pattern LOSER =
      Pattern.compile("(?:black|white) (?:(?:los[et]s?(?: by| on)?) ?|(?=resign|forfeit))(.*)");
  private static final Pattern IN_ASIA =
      Pattern.compile("[^黒黑白흑백]*([黒黑흑]|[白백])[番棋方]? ?([^黒黑白흑백]*)");
  private static final Pattern WON = Pattern.compile("勝ち?|胜|승");
  private static final Pattern LOST = Pattern.compile("負|负|패|投了|认输|認輸");
  private static final Pattern DRAWN = Pattern.compile("0|draw|jigo|持碁|ジゴ|和棋|和局|平局|和|무승부|빅");
  private static final Pattern VOID =
      Pattern.compile("void|(?:game )?suspended|(?:left )?unfinished|無勝負|无胜负|무효|打ち?掛け?");
  private static final Pattern RESIGNED =
      Pattern.compile("^r\\b|resign|中押|中盘|中盤|不计点|不計點|不计|不計|投了|认输|認輸|불계");
  private static final Pattern TIMED_OUT = Pattern.compile("^t\\b|time|時間|时间|超时|超時|시간");
  private static final Pattern FORFEITED = Pattern.compile("^f\\b|forfeit|不戦|不战|不戰|弃权|기권|부전");
  private static final Pattern FOULED = Pattern.compile("illegal|反則|犯规|반칙");

  private record Verdict(Color winner, String how) {}

  private Results() {}

  static Optional<Ending> ending(String header) {
    String text = plain(header);
    if (DRAWN.matcher(text).matches()) {
      return Optional.of(Ending.of(Kind.DRAW));
    }
    if (VOID.matcher(text).matches()) {
      return Optional.of(Ending.of(Kind.INTERRUPT));
    }
    return verdict(text).map(Results::ending);
  }

  private static Ending ending(Verdict verdict) {
    return points(verdict.how)
        .map(margin -> Ending.byPoints(verdict.winner, margin))
        .orElseGet(() -> Ending.of(kind(verdict.how), verdict.winner));
  }

  /** Returns the usual spelling of an ending, such as B+R or W+2.5, if it has one. */
  static Optional<String> standard(Ending ending) {
    if (ending.kind().isDraw() || ending.kind() == Kind.INTERRUPT) {
      return Optional.of(ending.kind().isDraw() ? "0" : "Void");
    }
    return ending.winner().map(side -> side.letter() + "+" + standardReason(ending));
  }

  private static String standardReason(Ending ending) {
    return switch (ending.kind()) {
      case RESIGN -> "R";
      case TIMEOUT -> "T";
      case FOUL, DEFAULT -> "F";
      default -> ending.margin().map(Values::plain).orElse("");
    };
  }

  private static String plain(String header) {
    return Japanese.fold(Values.simpleText(Terminal.clip(header, 200)));
  }

  private static Optional<Verdict> verdict(String text) {
    Matcher standard = STANDARD.matcher(text);
    if (standard.matches()) {
      return Optional.of(
          new Verdict(text.startsWith("b") ? Color.BLACK : Color.WHITE, standard.group(2)));
    }
    Matcher loser = LOSER.matcher(text);
    if (loser.matches()) {
      return Optional.of(
          new Verdict(text.startsWith("b") ? Color.WHITE : Color.BLACK, loser.group(1)));
    }
    Matcher asian = IN_ASIA.matcher(text);
    if (!asian.matches()) {
      return Optional.empty();
    }
    Color named = "黒黑흑".contains(asian.group(1)) ? Color.BLACK : Color.WHITE;
    String how = asian.group(2);
    boolean won = WON.matcher(how).find();
    if (won == LOST.matcher(how).find()) {
      return Optional.empty();
    }
    return Optional.of(
        new Verdict(won ? named : named.opponent(), WON.matcher(how).replaceAll("").strip()));
  }

  private static Kind kind(String how) {
    if (RESIGNED.matcher(how).find()) {
      return Kind.RESIGN;
    }
    if (TIMED_OUT.matcher(how).find()) {
      return Kind.TIMEOUT;
    }
    if (FORFEITED.matcher(how).find()) {
      return Kind.DEFAULT;
    }
    return FOULED.matcher(how).find() ? Kind.FOUL : Kind.OTHER;
  }

  private static Optional<Double> points(String how) {
    return Values.real(how)
        .map(Komi::inPoints)
        .or(() -> Values.real(how.replaceFirst(" ?(?:points?|pts?|moku)\\.?$", "")))
        .filter(margin -> margin >= 0)
        .or(() -> Komi.points(how));
  }
}
