package io.github.kifukit.edit;

import io.github.kifukit.game.Color;
import io.github.kifukit.internal.dialect.amount.PlayerWords;
import io.github.kifukit.record.Field;
import io.github.kifukit.record.GameBuilder;
import io.github.kifukit.record.GameRecord;
import io.github.kifukit.record.Player;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Gives a player another name. */
final class Renaming {
  private Renaming() {}

  static GameRecord apply(GameRecord game, String oldName, String newName) {
    GameBuilder renamed = game.edit();
    for (Color side : Color.values()) {
      Field field = side == Color.BLACK ? Field.BLACK : Field.WHITE;
      String written = game.info().get(field).orElse("").strip();
      if (isNamed(written, oldName)) {
        renamed.set(field, replace(written, oldName, newName));
      }
    }
    for (String key : PlayerWords.KEYS_WITHOUT_SIDE) {
      String written = game.info().get(key).orElse("").strip();
      if (isNamed(written, oldName)) {
        renamed.set(key, replace(written, oldName, newName));
      }
    }
    return renamed.build();
  }

  private static boolean isNamed(String written, String name) {
    return written.equals(name)
        || Player.parse(written).flatMap(Player::name).filter(name::equals).isPresent();
  }

  /** A rank or a rating beside the name stays. */
  private static String replace(String written, String oldName, String newName) {
    return written.replaceFirst(Pattern.quote(oldName), Matcher.quoteReplacement(newName));
  }
}
