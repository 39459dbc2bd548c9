package io.github.kifukit.internal.dialect;

import io.github.kifukit.game.Color;
import io.github.kifukit.record.Comment;
import io.github.kifukit.record.Ending;
import io.github.kifukit.record.Ending.Kind;
import io.github.kifukit.record.TimeControl;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** How servers say, outside the words of the format, who played a game, how, and how it ended. */
public final class ServerWords {

  /** The word of the ending that a lost connection gives, for which no format has one. */
  private static final String DISCONNECTION = "接続切れ";

  private static final String ABNORMAL = "abnormal";

  /**
   * The reasons in the last line of shogi-server, the program behind floodgate, and in capitals
   * those of Shogi Wars.
   */
  private static final Map<String, Kind> REASONS =
      Map.ofEntries(
          Map.entry("toryo", Kind.RESIGN),
          Map.entry("kachi", Kind.DECLARATION),
          Map.entry("time up", Kind.TIMEOUT),
          Map.entry("illegal move", Kind.FOUL),
          Map.entry("illegal kachi", Kind.FOUL),
          Map.entry("uchifuzume", Kind.FOUL),
          Map.entry("oute_kaihimore", Kind.FOUL),
          Map.entry("oute_sennichite", Kind.FOUL),
          Map.entry("outori", Kind.FOUL),
          Map.entry("sennichite", Kind.REPETITION),
          Map.entry("max_moves", Kind.MAX_MOVES),
          Map.entry("jishogi", Kind.IMPASSE),
          Map.entry("TORYO", Kind.RESIGN),
          Map.entry("CHECKMATE", Kind.MATE),
          Map.entry("TIMEOUT", Kind.TIMEOUT),
          Map.entry("ENTERINGKING", Kind.DECLARATION),
          Map.entry("OUTE_SENNICHI", Kind.FOUL),
          Map.entry("SENNICHI", Kind.REPETITION),
          Map.entry("PLY_LIMIT", Kind.MAX_MOVES));

  /** wdoor+floodgate-300-10F+…: the main time, then byoyomi, or with F an increment. */
  private static final Pattern GAME_NAME = Pattern.compile("-(\\d{1,6})-(\\d{1,6})(F?)\\+");

  private ServerWords() {}

  /** Reads the reason in a server's last line. No winner stands for a draw. */
  public static Ending summary(String reason, @Nullable Color winner) {
    Kind kind = REASONS.get(reason);
    if (kind != null && kind.isDecisive() == (winner != null)) {
      return Ending.of(kind, winner);
    }
    if (winner == null) {
      return Ending.of(reason.equals(ABNORMAL) ? Kind.INTERRUPT : Kind.DRAW);
    }
    return wonBy(
        winner, reason.equals(ABNORMAL) || reason.equals("DISCONNECT") ? DISCONNECTION : reason);
  }

  /** Reads a word that no format has. With Shogi Quest's 接続切れ, the side to move has lost. */
  static Ending freeWord(String word, Color mover) {
    return word.equals(DISCONNECTION) ? wonBy(mover.opponent(), word) : Ending.other(word);
  }

  private static Ending wonBy(Color winner, String word) {
    return new Ending(Kind.OTHER, Optional.of(winner), Optional.empty(), Optional.of(word));
  }

  /** Returns a reason for that line that reads back as an ending, if that has a winner. */
  public static Optional<String> reasonFor(Ending ending) {
    String reason =
        switch (ending.kind()) {
          case RESIGN -> "toryo";
          case DECLARATION -> "kachi";
          case TIMEOUT -> "time up";
          default ->
              ending.word().map(word -> word.equals(DISCONNECTION) ? ABNORMAL : word).orElse("");
        };
    return ending
        .winner()
        .filter(winner -> reason.matches("[^:\r\n]+") && summary(reason, winner).equals(ending))
        .map(winner -> reason);
  }

  /** Reads the time control from the name that shogi-server gives a game, its {@code $EVENT}. */
  public static Optional<TimeControl> timeControlIn(String event) {
    Matcher name = GAME_NAME.matcher(event);
    if (!name.find()) {
      return Optional.empty();
    }
    long main = Long.parseLong(name.group(1));
    long extra = Long.parseLong(name.group(2));
    return Optional.of(
        name.group(3).isEmpty()
            ? new TimeControl(main, extra, 0)
            : new TimeControl(main, 0, extra));
  }

  /** Reads the comment on the last move, with which 81Dojo ends a game that has no ending line. */
  public static Optional<Ending> endingIn(List<Comment.Line> comment, Color mover) {
    for (Comment.Line line : comment) {
      Ending ending =
          switch (line.text().strip()) {
            case "時間切れにて終局" -> Ending.of(Kind.TIMEOUT, mover.opponent());
            case "反則手にて終局" -> Ending.of(Kind.FOUL, mover);
            case "接続切れにて終局" -> freeWord(DISCONNECTION, mover);
            default -> null;
          };
      if (ending != null) {
        return Optional.of(ending);
      }
    }
    return Optional.empty();
  }
}
