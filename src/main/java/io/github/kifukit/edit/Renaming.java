package io.github.kifukit.edit;

import io.github.kifukit.record.Field;
import io.github.kifukit.record.GameBuilder;
import io.github.kifukit.record.GameRecord;
import java.util.List;

/** Gives a player another name. */
final class Renaming {
  private Renaming() {}

  static GameRecord apply(GameRecord game, String oldName, String newName) {
    GameBuilder renamed = game.edit();
    for (Field side : List.of(Field.BLACK, Field.WHITE)) {
      if (game.info().get(side).filter(name -> name.strip().equals(oldName)).isPresent()) {
        renamed.set(side, newName);
      }
    }
    return renamed.build();
  }
}
