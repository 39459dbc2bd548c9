package io.github.kifukit.internal.dialect;

import io.github.kifukit.game.Color;
import io.github.kifukit.internal.text.Japanese;
import io.github.kifukit.record.Field;
import io.github.kifukit.record.GameInfo;
import io.github.kifukit.record.Header;
import io.github.kifukit.record.TimeControl;
import io.github.kifukit.shogi.Handicap;
import io.github.kifukit.shogi.Position;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.BinaryOperator;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The headers of KIF, which KI2 and JKF use too. */
public final class KifHeaders {
  public static final String HANDICAP = "手合割";

  /** A line of its own, without a colon, that asks for the board from white's side. */
  public static final String FLIPPED = "盤面反転";

  public static final HeaderKeys KEYS =
      new HeaderKeys(Field::kifKeys).alsoReading(Field.OPENING, "OPENING");

  private static final Pattern SECOND_PLAYER = Pattern.compile("[ \t　/／、,][ 　]?([後上]手) ?[:：]");

  private KifHeaders() {}

  /** Returns how headers, diagrams and summaries call a side. */
  public static String player(Color color, boolean handicap) {
    return color == Color.BLACK ? (handicap ? "下手" : "先手") : (handicap ? "上手" : "後手");
  }

  /** Whether the sides are called 下手 and 上手, in a game whose start may have a name. */
  public static boolean isHandicapGame(GameInfo info, Optional<Handicap> named) {
    return named.isPresent()
        ? named.get() != Handicap.EVEN
        : info.headers().stream()
            .anyMatch(header -> header.key().equals(player(Color.WHITE, true)));
  }

  /** Returns the side that a name beginning with this character stands for. */
  public static Color sideOf(char first) {
    return first == '後' || first == '上' || first == '玉' ? Color.WHITE : Color.BLACK;
  }

  /** Returns the header for a key and a value, in a game that starts from {@code start}. */
  public static Header header(String key, String value, Position start) {
    return new Header(
        key.equals(HANDICAP) && names(value, start) ? Field.FILE : KEYS.fieldOf(key), key, value);
  }

  /** Whether a header stands for the line 盤面反転. */
  public static boolean isFlip(Header header) {
    return header.field() == Field.FILE && header.key().equals(FLIPPED);
  }

  /** Whether the value of 手合割 describes a position. */
  public static boolean names(String handicap, Position start) {
    return Handicap.named(handicap).filter(named -> named.position().isSameAs(start)).isPresent();
  }

  /** Returns the key to write, with 下手 and 上手 for the players of a handicap game. */
  public static String keyFor(Header header, boolean handicap) {
    String key = KEYS.keyFor(header);
    return HeaderKeys.isName(header) && !key.equals(header.key())
        ? player(sideOf(key.charAt(0)), handicap)
        : key;
  }

  /** Returns the value to write, with the dates and time controls of SGF and CSA in KIF's words. */
  public static String valueFor(Header header, GameInfo info) {
    String value = header.value();
    if (header.field() == Field.OTHER) {
      return value;
    }
    return switch (header.key()) {
      case "TM" -> info.timeControl().map(TimeControl::toString).orElse(value);
      case CsaWords.TIME_LIMIT, CsaWords.TIME, "TIME+", "TIME-" ->
          TimeControl.parse(value).map(TimeControl::toString).orElse(value);
      case "DT" -> value.matches("\\d{4}-\\d\\d-\\d\\d") ? value.replace('-', '/') : value;
      default -> value;
    };
  }

  /** Whether the text of 秒読み says only what the game's time control holds. */
  public static boolean isInTimeControl(String byoyomi, GameInfo info) {
    Optional<Long> seconds = TimeControl.parseByoyomi(byoyomi);
    return seconds.isPresent() && seconds.equals(info.timeControl().map(TimeControl::byoyomi));
  }

  /** Whether text holds a move; those with only a side mark count if {@code orMarked}. */
  public static boolean holdsMove(String text, boolean orMarked) {
    // Nearly every header ends here. Starting no lexer gains a seventh of reading a game's head.
    return hasAnyOf(text, "(（打▲△▼▽☗☖") && KifTokens.holdsMove(text, orMarked);
  }

  /** Whether a key reads back as itself at the start of a line of KIF, or of KI2. */
  public static boolean isWritable(String key, boolean inKi2) {
    if (KEYS.fieldOf(key) != Field.OTHER || key.equals(HANDICAP)) {
      return true;
    }
    return Japanese.strip(key).equals(key) && KifTokens.isKey(key) && !holdsMove(key, inKi2);
  }

  /**
   * Splits 先手：A　後手：B, which people type on one line, unless 後手 has a line of its own. Each half
   * passes through {@code madeFrom}, after the header that held both.
   */
  public static List<Header> withPlayersApart(
      List<Header> headers, BinaryOperator<Header> madeFrom) {
    Header black = null;
    for (Header header : headers) {
      if (header.field() == Field.WHITE) {
        return headers;
      }
      black = black == null && header.field() == Field.BLACK ? header : black;
    }
    Matcher second = black == null ? null : SECOND_PLAYER.matcher(black.value());
    if (black == null || second == null || !second.find()) {
      return headers;
    }
    String first = Japanese.strip(black.value().substring(0, second.start()));
    String white = Japanese.strip(black.value().substring(second.end()));
    List<Header> apart = new ArrayList<>(headers);
    int place = apart.indexOf(black);
    apart.set(place, madeFrom.apply(black, new Header(Field.BLACK, black.key(), first)));
    apart.add(place + 1, madeFrom.apply(black, new Header(Field.WHITE, second.group(1), white)));
    return apart;
  }

  private static boolean hasAnyOf(String text, String characters) {
    for (int i = 0; i < characters.length(); i++) {
      if (text.indexOf(characters.charAt(i)) >= 0) {
        return true;
      }
    }
    return false;
  }
}
