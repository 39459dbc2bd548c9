package io.github.kifukit.batch;

import io.github.kifukit.game.Color;
import io.github.kifukit.internal.files.FileNames;
import io.github.kifukit.internal.text.Terminal;
import io.github.kifukit.record.GameDate;
import io.github.kifukit.record.GameInfo;
import io.github.kifukit.record.GameRecord;
import io.github.kifukit.record.Player;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Names the file of a game, such as <code>{year}/{date} {black} - {white}</code>. The extension is
 * added. A slash in the pattern makes a folder, and text from a record never does.
 */
public final class NamePattern {
  private static final List<String> WORDS =
      List.of("date", "year", "black", "white", "event", "game", "file");
  private static final Pattern PLACEHOLDER = Pattern.compile("\\{([^{}]*)}");

  /** The input's own name, with {@code -1}, {@code -2} and so on if it has several games. */
  public static final NamePattern AS_INPUT = of("{file}");

  private final String pattern;

  private NamePattern(String pattern) {
    this.pattern = pattern;
  }

  /**
   * Reads a pattern. In braces may stand {@code date}, {@code year}, {@code black}, {@code white},
   * {@code event}, {@code game} for its number in the input, and {@code file} for {@link
   * #AS_INPUT}. What a record lacks is written as {@code unknown}.
   *
   * @throws IllegalArgumentException for another word, or a pattern that leaves the folder
   */
  public static NamePattern of(String pattern) {
    String rest =
        PLACEHOLDER.matcher(pattern).replaceAll(word -> WORDS.contains(word.group(1)) ? "x" : "{");
    if (rest.contains("{") || rest.contains("}")) {
      throw new IllegalArgumentException(
          Terminal.quote(pattern) + " may have in braces only " + String.join(", ", WORDS));
    }
    if (rest.isEmpty()
        || rest.startsWith("/")
        || rest.endsWith("/")
        || ("/" + rest + "/").contains("/../")) {
      throw new IllegalArgumentException(
          Terminal.quote(pattern) + " names no file inside the folder");
    }
    return new NamePattern(pattern);
  }

  String nameOf(String file, int number, GameRecord game) {
    String name =
        PLACEHOLDER
            .matcher(pattern)
            .replaceAll(
                word ->
                    Matcher.quoteReplacement(valueOf(word.group(1), file, number, game.info())));
    return FileNames.shortened(name);
  }

  private static String valueOf(String word, String file, int number, GameInfo info) {
    return switch (word) {
      case "file" -> file;
      case "game" -> String.valueOf(number);
      case "date" -> safe(info.date().map(GameDate::toString));
      case "year" -> safe(info.date().map(date -> String.valueOf(date.year())));
      case "black" -> safe(info.player(Color.BLACK).flatMap(Player::name));
      case "white" -> safe(info.player(Color.WHITE).flatMap(Player::name));
      default -> safe(info.event());
    };
  }

  private static String safe(Optional<String> text) {
    return text.map(FileNames::harmless).filter(name -> !name.isEmpty()).orElse("unknown");
  }

  @Override
  public String toString() {
    return pattern;
  }
}
