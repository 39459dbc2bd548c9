package io.github.kifukit.record;

import io.github.kifukit.internal.dialect.amount.PlayerWords;
import io.github.kifukit.internal.text.Japanese;
import io.github.kifukit.property.Values;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The ways in which a name carries a rank, a rating and a club. */
final class Players {
  private static final String BLANKS = "[ 　]+";

  private static final String RANK = "(?:" + PlayerWords.ASIAN + "|" + PlayerWords.WESTERN + "|アマ)";

  private static final Pattern ONLY_RANK = Pattern.compile(RANK);
  private static final Pattern RANK_FIRST = Pattern.compile("(" + PlayerWords.ASIAN + ")" + BLANKS);
  private static final Pattern RANK_LAST =
      Pattern.compile("(?:" + PlayerWords.ASIAN + "|(?<=[ 　])" + RANK + ")$");
  private static final Pattern RATING = Pattern.compile("(?i)r? ?(-?\\d{1,5}(?:\\.\\d+)?)[*?]?");
  private static final Pattern BRACKETS_LAST = Pattern.compile("[(（\\[]([^()（）\\[\\]]*)[)）\\]]$");

  /** A club or a school, as Japanese tournaments add it. "(II)" or "(v2.0)" is part of a name. */
  private static final Pattern CLUB = Pattern.compile("[ぁ-ヿ一-鿿]");

  private static final Pattern NO_RANK = Pattern.compile("(?i)nr|[-?]*");

  /** Longer text is no name with a rank, and is not searched for one. */
  private static final int LONGEST = 100;

  private String name = "";
  private Optional<String> rank = Optional.empty();
  private Optional<Integer> rating = Optional.empty();

  private Players() {}

  /** Takes a player apart. A header of its own wins over what the name says. */
  static Optional<Player> parse(
      Optional<String> name, Optional<String> rank, Optional<String> rating) {
    Players parts = new Players();
    name.ifPresent(parts::readName);
    rank.ifPresent(parts::readRank);
    Player player =
        new Player(
            Optional.of(parts.name).filter(text -> !text.isEmpty()),
            parts.rank,
            rating.flatMap(Players::rating).or(() -> parts.rating));
    return player.name().isEmpty() && player.rank().isEmpty() && player.rating().isEmpty()
        ? Optional.empty()
        : Optional.of(player);
  }

  private void readName(String text) {
    name = Japanese.strip(text);
    // The ranks of a team belong to its members.
    if (name.length() > LONGEST
        || isOnlyLetters(name)
        || name.contains(" & ")
        || name.contains(", ")) {
      return;
    }
    Matcher first = RANK_FIRST.matcher(name);
    boolean rankIsFirst = first.lookingAt();
    if (rankIsFirst) {
      rank = Optional.of(first.group(1));
      name = name.substring(first.end());
    }
    boolean shortened = true;
    while (shortened) {
      shortened = takeBrackets(rankIsFirst) || takeRank();
    }
  }

  /**
   * Every rank and rating has a digit or an Asian character. Not searching other names takes the
   * players of professional Go games apart over three times as fast.
   */
  private static boolean isOnlyLetters(String text) {
    return text.chars().allMatch(c -> c < 128 && !Character.isDigit(c));
  }

  private boolean takeBrackets(boolean rankIsFirst) {
    Matcher brackets = BRACKETS_LAST.matcher(name);
    if (!brackets.find() || brackets.start() == 0) {
      return false;
    }
    String inside = Japanese.strip(brackets.group(1));
    if (ONLY_RANK.matcher(inside).matches()) {
      rank = rank.or(() -> Optional.of(inside));
    } else if (rating(inside).isPresent()) {
      rating = rating.or(() -> rating(inside));
    } else if (!rankIsFirst && !CLUB.matcher(inside).find()) {
      return false;
    }
    name = Japanese.strip(name.substring(0, brackets.start()));
    return true;
  }

  private boolean takeRank() {
    Matcher last = RANK_LAST.matcher(name);
    if (!last.find() || last.start() == 0) {
      return false;
    }
    rank = Optional.of(last.group());
    name = Japanese.strip(name.substring(0, last.start()));
    return true;
  }

  /** Some servers put the rating where the rank belongs, or after it in brackets. */
  private void readRank(String written) {
    String text = Japanese.strip(written);
    Matcher brackets = BRACKETS_LAST.matcher(text.length() > LONGEST ? "" : text);
    if (brackets.find() && rating(brackets.group(1)).isPresent()) {
      rating = rating(brackets.group(1));
      text = Japanese.strip(text.substring(0, brackets.start()));
    }
    Optional<Integer> number = rating(text).filter(points -> points >= 100);
    if (number.isPresent()) {
      rating = number;
    } else if (!NO_RANK.matcher(text).matches()) {
      rank = Optional.of(text);
    }
  }

  private static Optional<Integer> rating(String text) {
    Matcher number = RATING.matcher(Japanese.narrow(text));
    return number.matches()
        ? Values.real(number.group(1)).map(points -> (int) Math.round(points))
        : Optional.empty();
  }
}
