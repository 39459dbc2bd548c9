package io.github.kifukit.internal.dialect;

import io.github.kifukit.game.Color;
import io.github.kifukit.record.Ending;
import io.github.kifukit.record.Ending.Kind;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** A format's words for endings, each of which names its winner by whose turn it is. */
public final class EndingWords {
  /** Who has won when a word stands. */
  enum Winner {
    MOVER,
    OPPONENT,
    BLACK,
    WHITE,
    NOBODY;

    @Nullable Color given(Color mover) {
      return switch (this) {
        case MOVER -> mover;
        case OPPONENT -> mover.opponent();
        case BLACK -> Color.BLACK;
        case WHITE -> Color.WHITE;
        case NOBODY -> null;
      };
    }
  }

  private record Row(Kind kind, Winner winner, List<String> spellings) {}

  public static final EndingWords KIF =
      new EndingWords()
          .with(Kind.RESIGN, Winner.OPPONENT, "投了")
          .with(Kind.MATE, Winner.OPPONENT, "詰み", "詰")
          .with(Kind.TIMEOUT, Winner.OPPONENT, "切れ負け", "時間切れ", "時間切れ負け", "Time-up")
          .with(Kind.FOUL, Winner.MOVER, "反則勝ち")
          .with(Kind.FOUL, Winner.OPPONENT, "反則負け")
          .with(Kind.DECLARATION, Winner.MOVER, "入玉勝ち", "入玉宣言勝ち", "入玉宣言", "宣言勝ち", "勝ち宣言")
          .with(Kind.DEFAULT, Winner.MOVER, "不戦勝")
          .with(Kind.DEFAULT, Winner.OPPONENT, "不戦敗")
          .with(Kind.REPETITION, Winner.NOBODY, "千日手")
          .with(Kind.IMPASSE, Winner.NOBODY, "持将棋")
          .with(Kind.MAX_MOVES, Winner.NOBODY, "最大手数")
          .with(Kind.INTERRUPT, Winner.NOBODY, "中断")
          .with(Kind.NO_MATE, Winner.NOBODY, "不詰", "不詰み")
          .with(Kind.TRY, Winner.NOBODY, "トライ")
          .with(Kind.DRAW, Winner.NOBODY, "引き分け", "引分");

  /** CSA's words after the percent sign, which are also JKF's specials. */
  public static final EndingWords CSA =
      new EndingWords()
          .with(Kind.RESIGN, Winner.OPPONENT, "TORYO")
          .with(Kind.MATE, Winner.OPPONENT, "TSUMI")
          .with(Kind.TIMEOUT, Winner.OPPONENT, "TIME_UP")
          .with(Kind.FOUL, Winner.OPPONENT, "ILLEGAL_MOVE")
          .with(Kind.FOUL, Winner.WHITE, "+ILLEGAL_ACTION")
          .with(Kind.FOUL, Winner.BLACK, "-ILLEGAL_ACTION")
          .with(Kind.DECLARATION, Winner.MOVER, "KACHI")
          .with(Kind.REPETITION, Winner.NOBODY, "SENNICHITE")
          .with(Kind.IMPASSE, Winner.NOBODY, "JISHOGI")
          .with(Kind.MAX_MOVES, Winner.NOBODY, "MAX_MOVES")
          .with(Kind.INTERRUPT, Winner.NOBODY, "CHUDAN")
          .with(Kind.NO_MATE, Winner.NOBODY, "FUZUMI")
          .with(Kind.DRAW, Winner.NOBODY, "HIKIWAKE");

  /** An engine's last word, which some USI logs keep after the moves, and tsshogi's results. */
  public static final EndingWords USI =
      new EndingWords()
          .with(Kind.RESIGN, Winner.OPPONENT, "resign")
          .with(Kind.DECLARATION, Winner.MOVER, "win")
          .with(Kind.TIMEOUT, Winner.OPPONENT, "timeout")
          .with(Kind.REPETITION, Winner.NOBODY, "rep_draw")
          .with(Kind.DRAW, Winner.NOBODY, "draw")
          .with(Kind.INTERRUPT, Winner.NOBODY, "break");

  /** The key of the header that marks a record as read from such a log. */
  public static final String USI_LOG = "bestmove";

  private final List<Row> rows = new ArrayList<>();

  private EndingWords() {}

  private EndingWords with(Kind kind, Winner winner, String... spellings) {
    rows.add(new Row(kind, winner, List.of(spellings)));
    return this;
  }

  /** Reads a word; one that the table lacks is kept as it is. */
  public Ending read(String word, Color mover) {
    for (Row row : rows) {
      if (row.spellings.contains(word)) {
        return Ending.of(row.kind, row.winner.given(mover));
      }
    }
    return ServerWords.freeWord(word, mover);
  }

  /** Returns every word of the table. */
  public List<String> spellings() {
    return rows.stream().flatMap(row -> row.spellings.stream()).toList();
  }

  /** Returns the table's word for this reason and this winner. */
  public Optional<String> wordFor(Ending ending, Color mover) {
    for (Row row : rows) {
      if (row.kind == ending.kind() && row.winner.given(mover) == ending.winner().orElse(null)) {
        return Optional.of(row.spellings.get(0));
      }
    }
    return Optional.empty();
  }
}
