package io.github.kifukit.export;

import static io.github.kifukit.export.Columns.integer;
import static io.github.kifukit.export.Columns.real;
import static io.github.kifukit.export.Columns.text;

import io.github.kifukit.ReadResult;
import io.github.kifukit.diagnostic.ReadException;
import io.github.kifukit.internal.fields.Fields;
import io.github.kifukit.internal.fields.GameView;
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
  MOVES;

  private static final Fields<GameView> FIELDS =
      GameView.FIELDS
          .with("site", game -> game.info().site())
          .with("opening", game -> game.info().opening())
          .with("moveCount", game -> game.moves().size());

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

  /** Returns the columns, in the order of the cells. */
  public List<Column> columns() {
    return this == GAMES ? OF_A_GAME.list() : MoveRows.COLUMNS;
  }

  /**
   * Returns the rows of a game, each made as it is asked for.
   *
   * @param file the name of the game's input
   * @throws ReadException if the game could not be read
   */
  public Stream<List<@Nullable Object>> of(String file, ReadResult game) {
    GameView view = new GameView(file, game);
    return this == GAMES ? Stream.of(OF_A_GAME.cellsOf(FIELDS.of(view))) : MoveRows.of(view);
  }
}
