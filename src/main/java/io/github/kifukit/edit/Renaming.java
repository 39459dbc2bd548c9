package io.github.kifukit.edit;

import io.github.kifukit.game.Color;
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
      boolean isThePlayer =
          written.equals(oldName)
              || game.info().player(side).flatMap(Player::name).filter(oldName::equals).isPresent();
      if (isThePlayer) {
        // A rank or a rating beside the name stays.
        renamed.set(
            field, written.replaceFirst(Pattern.quote(oldName), Matcher.quoteReplacement(newName)));
      }
    }
    return renamed.build();
  }
}
