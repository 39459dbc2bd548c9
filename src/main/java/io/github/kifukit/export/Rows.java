package io.github.kifukit.export;

import static io.github.kifukit.export.Columns.integer;
import static io.github.kifukit.export.Columns.real;
import static io.github.kifukit.export.Columns.text;

import io.github.kifukit.ReadResult;
import io.github.kifukit.diagnostic.ReadException;
import io.github.kifukit.game.Color;
import io.github.kifukit.internal.fields.Fields;
import io.github.kifukit.internal.fields.GameView;
import io.github.kifukit.internal.fields.OpeningFields;
import io.github.kifukit.opening.Formation;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * What a row of a table stands for. The columns are the same for shogi and Go.
 *
 * <pre>{@code
 * List<Column> columns = Rows.GAMES.columns();
 * Stream<List<Object>> rows = Rows.GAMES.of("a.kif", readResult);
 * }</pre>
 */
public enum Rows {
  /** One row a game: its players, date, rules, result and moves. */
  GAMES,
  /** One row a move of the main line, with the position that it was played in. */
  MOVES,
  /** Like {@link #GAMES}, with the opening, strategies and castles that the moves show. */
  GAMES_WITH_OPENINGS;

  private static final Fields<GameView> COMMON =
      GameView.FIELDS
          .with("site", game -> game.info().site())
          .with("moveCount", game -> game.moves().size());

  private static final Fields<GameView> FIELDS =
      COMMON.with("opening", game -> game.info().opening());

  private static final Fields<GameView> NAMED_FIELDS =
      OpeningFields.addedTo(COMMON, GameView::opening)
          .with("openingHeader", game -> game.info().opening())
          .with("blackStrategies", game -> names(game, Color.BLACK, Formation.Kind.STRATEGY))
          .with("whiteStrategies", game -> names(game, Color.WHITE, Formation.Kind.STRATEGY))
          .with("blackCastles", game -> names(game, Color.BLACK, Formation.Kind.CASTLE))
          .with("whiteCastles", game -> names(game, Color.WHITE, Formation.Kind.CASTLE));

  private static final Columns OF_A_GAME =
      new Columns(
          text("file"),
          integer("game"),
          text("format"),
          text("date"),
          text("event"),
          text("site"),
          text("black", "players", "black", "name"),
          text("white", "players", "white", "name"),
          text("blackRank", "players", "black", "rank"),
          text("whiteRank", "players", "white", "rank"),
          integer("blackRating", "players", "black", "rating"),
          integer("whiteRating", "players", "white", "rating"),
          text("opening"),
          text("start"),
          text("size"),
          integer("handicap"),
          real("komi"),
          text("rules"),
          text("winner"),
          text("ending"),
          real("margin"),
          integer("moveCount"),
          text("moves"),
          integer("mainTime", "timeControl", "main"),
          integer("byoyomi", "timeControl", "byoyomi"),
          integer("increment", "timeControl", "increment"),
          integer("periods", "timeControl", "periods"),
          integer("stones", "timeControl", "stones"),
          text("setup"));

  private static final Columns OF_A_NAMED_GAME =
      OF_A_GAME.and(
          text("openingEnglish"),
          text("openingHeader"),
          text("blackStrategies"),
          text("whiteStrategies"),
          text("blackCastles"),
          text("whiteCastles"));

  private static List<String> names(GameView game, Color side, Formation.Kind kind) {
    return game.opening().formations(side, kind).map(Formation::name).toList();
  }

  /** Returns the columns, in the order of the cells. */
  public List<Column> columns() {
    return this == MOVES ? MoveRows.COLUMNS : (this == GAMES ? OF_A_GAME : OF_A_NAMED_GAME).list();
  }

  /**
   * Returns the rows of a game, each made as it is asked for.
   *
   * @param file the name of the game's input
   * @throws ReadException if the game could not be read
   */
  public Stream<List<@Nullable Object>> of(String file, ReadResult game) {
    return of(new GameView(file, game));
  }

  Stream<List<@Nullable Object>> of(GameView view) {
    return switch (this) {
      case GAMES -> Stream.of(OF_A_GAME.cellsOf(FIELDS.of(view)));
      case GAMES_WITH_OPENINGS -> Stream.of(OF_A_NAMED_GAME.cellsOf(NAMED_FIELDS.of(view)));
      case MOVES -> MoveRows.of(view);
    };
  }
}
