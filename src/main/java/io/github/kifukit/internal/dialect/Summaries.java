package io.github.kifukit.internal.dialect;

import static java.util.Comparator.comparing;

import io.github.kifukit.game.Color;
import io.github.kifukit.internal.text.Japanese;
import io.github.kifukit.record.Ending;
import io.github.kifukit.record.Ending.Kind;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** What follows までN手で in KIF and KI2, and the free words that may stand for an ending. */
public final class Summaries {
  /**
   * What a summary says.
   *
   * @param ending the ending, if the summary is all that there is
   * @param winnerOnly whether it names no reason, which alone means a resignation
   */
  public record Summary(Ending ending, boolean winnerOnly) {}

  /** In the order of reading, each with how it is written; X is the winner. */
  private record Reason(Kind kind, String phrase, List<String> signs) {}

  private static final List<Reason> REASONS =
      List.of(
          new Reason(Kind.TIMEOUT, "時間切れによりXの勝ち", List.of("時間切れ", "切れ負け")),
          new Reason(Kind.FOUL, "", List.of("反則", "連続王手", "二歩", "王手放置", "歩詰")),
          new Reason(Kind.DECLARATION, "Xの入玉勝ち", List.of("入玉", "宣言")),
          new Reason(Kind.DEFAULT, "", List.of("不戦")),
          new Reason(Kind.TRY, "", List.of("トライ")),
          new Reason(Kind.MATE, "", List.of("詰")),
          new Reason(Kind.RESIGN, "Xの勝ち", List.of("投了")));

  private static final List<String> WITHOUT_WINNER =
      List.of("千日手", "持将棋", "最大手数", "中断", "不詰", "引き分け");

  /** The words of a summary that say no more than its ending does. */
  private static final Pattern PLAIN =
      Pattern.compile(
          "(?:"
              + String.join(
                  "|",
                  EndingWords.KIF.spellings().stream()
                      .sorted(comparing(String::length).reversed())
                      .toList())
              + "|[先後上下]手|[▲△☗☖]|によ(?:り|る|って)|勝ち?|負け?|反則|入玉|宣言|成立|[のがで。.\\h])*+");

  private static final Pattern BEFORE_REMARK = Pattern.compile("[\\h。(（#*]");

  /** What programs write, and so nearly every game ends with. The patterns take much longer. */
  private static final Map<String, Summary> USUAL = new HashMap<>();

  static {
    for (Kind kind : List.of(Kind.RESIGN, Kind.TIMEOUT, Kind.DECLARATION)) {
      for (Color winner : Color.values()) {
        for (String text : List.of(phrase(kind, winner, false), phrase(kind, winner, true))) {
          USUAL.put(text, decided(text, winner));
        }
      }
    }
  }

  private Summaries() {}

  /** Reads a summary, which may call the players by their {@code names}. */
  public static Summary read(String text, Color mover, Map<Color, String> names) {
    Summary usual = USUAL.get(text);
    if (usual != null) {
      return usual;
    }
    Optional<Color> winner = SummaryClauses.winner(text, names);
    if (winner.isPresent()) {
      return decided(text, winner.get());
    }
    String word = WITHOUT_WINNER.stream().filter(text::contains).findFirst().orElse(text);
    return new Summary(EndingWords.KIF.read(word, mover), false);
  }

  /**
   * Returns what a summary says beyond the ending of its line: the remark after a whole result, as
   * in 先手の勝ち 好局, or else all of its text, as in 先手の二歩により後手の勝ち.
   */
  public static Optional<String> remarkIn(
      String text, Ending ending, Color mover, Map<Color, String> names) {
    if (USUAL.containsKey(text)) {
      return Optional.empty();
    }
    Matcher plain = PLAIN.matcher(text);
    int end = plain.lookingAt() ? plain.end() : 0;
    if (end == text.length()
        || (ending.kind() == Kind.OTHER && ending.word().equals(Optional.of(text)))) {
      return Optional.empty();
    }
    String rest = Japanese.strip(plain.replaceAll(""));
    if (names.values().stream().anyMatch(name -> name.contains(rest))) {
      return Optional.empty();
    }
    Ending told = read(text.substring(0, end), mover, names).ending;
    boolean standsApart =
        told.kind() != Kind.OTHER && BEFORE_REMARK.matcher(text).region(end - 1, end + 1).find();
    return Optional.of(standsApart ? text.substring(end) : text);
  }

  private static Summary decided(String text, Color winner) {
    for (Reason reason : REASONS) {
      for (String sign : reason.signs) {
        if (text.contains(sign)) {
          return new Summary(Ending.of(reason.kind, winner), false);
        }
      }
    }
    return new Summary(Ending.of(Kind.RESIGN, winner), true);
  }

  /** Returns a summary that reads as this ending. There is none for a try. */
  public static Optional<String> write(Ending ending, Color mover, boolean handicap) {
    Color winner = ending.winner().orElse(null);
    String text =
        ending.kind() == Kind.OTHER
            ? ending.word().orElse("")
            : EndingWords.KIF.wordFor(ending, mover).orElse("");
    if (ending.kind() == Kind.OTHER) {
      boolean readsBack =
          Japanese.strip(text).equals(text)
              && KifTokens.isResult(text)
              && read(text, mover, Map.of()).ending.equals(ending);
      return readsBack ? Optional.of(text) : Optional.empty();
    }
    if (winner != null && ending.kind() != Kind.MATE) {
      // Fouls and defaults are told of the side to move, as their words in the move list are.
      boolean ofMover = ending.kind() == Kind.FOUL || ending.kind() == Kind.DEFAULT;
      text =
          ofMover
              ? KifHeaders.player(mover, handicap) + "の" + text
              : phrase(ending.kind(), winner, handicap);
    }
    return text.isEmpty() || ending.kind() == Kind.TRY ? Optional.empty() : Optional.of(text);
  }

  /** Returns the summary that names a winner and no reason. */
  public static String won(Color winner, boolean handicap) {
    return phrase(Kind.RESIGN, winner, handicap);
  }

  private static String phrase(Kind kind, Color winner, boolean handicap) {
    for (Reason reason : REASONS) {
      if (reason.kind == kind) {
        return reason.phrase.replace("X", KifHeaders.player(winner, handicap));
      }
    }
    return "";
  }

  /** Whether an unknown word can stand in place of a move, and be read as an ending. */
  public static boolean isFreeWord(String word) {
    return EndingWords.KIF.read(word, Color.BLACK).kind() == Kind.OTHER && KifTokens.isWord(word);
  }
}
