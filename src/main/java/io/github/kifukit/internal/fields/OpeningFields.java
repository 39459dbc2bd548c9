package io.github.kifukit.internal.fields;

import io.github.kifukit.game.Color;
import io.github.kifukit.opening.Formation;
import io.github.kifukit.opening.GameOpening;
import io.github.kifukit.opening.Opening;
import java.util.function.Function;

/** The fields that name a game's opening. They cost a replay, so only some tables have them. */
public final class OpeningFields {
  private static final Fields<Formation> FORMATION =
      new Fields<Formation>()
          .with("name", Formation::name)
          .with("kind", Formation::kind)
          .with("family", Formation::family)
          .with("atMove", Formation::atMove)
          .with("english", Formation::english);

  private static final Fields<GameOpening> SIDES =
      new Fields<GameOpening>()
          .with("black", named -> FORMATION.ofEach(named.formations(Color.BLACK)))
          .with("white", named -> FORMATION.ofEach(named.formations(Color.WHITE)));

  private OpeningFields() {}

  /** Returns a table with these fields added. */
  public static <T> Fields<T> addedTo(Fields<T> fields, Function<T, GameOpening> named) {
    return fields
        .with("opening", game -> named.apply(game).opening().map(Opening::name))
        .with("openingEnglish", game -> named.apply(game).opening().map(Opening::english))
        .with("formations", game -> SIDES.of(named.apply(game)));
  }
}
