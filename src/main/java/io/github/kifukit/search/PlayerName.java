package io.github.kifukit.search;

import io.github.kifukit.game.Color;
import io.github.kifukit.internal.text.Japanese;
import io.github.kifukit.record.GameRecord;
import io.github.kifukit.record.Player;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;

/** A name to look for, in any case, width and order of words. Immutable. */
public final class PlayerName {
  private static final Pattern GAP = Pattern.compile("[\\s\u3000,]+");

  private final String text;
  private final List<String> words;
  private final boolean isExact;

  private PlayerName(String text, boolean isExact) {
    this.text = folded(text);
    this.words = words(this.text);
    this.isExact = isExact;
  }

  /**
   * Reads a name. It matches the names that contain the text, or that have all its words in any
   * order. After a leading {@code =} it matches only a name that has no more than those words,
   * apart from a rank or rating. Blanks play no part in a whole name: 羽生善治 is 羽生 善治.
   */
  public static PlayerName of(String text) {
    boolean isExact = text.startsWith("=");
    return new PlayerName(isExact ? text.substring(1) : text, isExact);
  }

  /** Whether that side's player has this name. */
  public boolean plays(Color side, GameRecord game) {
    Optional<String> written = side == Color.BLACK ? game.info().black() : game.info().white();
    return written.filter(this::matches).isPresent()
        || game.info().player(side).flatMap(Player::name).filter(this::matches).isPresent();
  }

  private boolean matches(String name) {
    String whole = folded(name);
    if (!isExact && whole.contains(text)) {
      return true;
    }
    List<String> rest = new ArrayList<>(words(whole));
    if (String.join("", rest).equals(String.join("", words))) {
      return true;
    }
    // Only whole words may change places, or else "Li He" would find "Li Zhe".
    for (String word : words) {
      if (!rest.remove(word)) {
        return false;
      }
    }
    return rest.isEmpty() || (!isExact && !words.isEmpty());
  }

  private static List<String> words(String text) {
    return GAP.splitAsStream(text).filter(word -> !word.isEmpty()).toList();
  }

  static String folded(String text) {
    return Japanese.fold(text);
  }
}
