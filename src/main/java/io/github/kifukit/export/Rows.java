package io.github.kifukit.export;

import io.github.kifukit.ReadResult;
import io.github.kifukit.diagnostic.ReadException;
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

  /** Returns the columns, in the order of the cells. */
  public List<Column> columns() {
    return this == GAMES ? GameRow.CELLS.columns() : MoveRows.COLUMNS;
  }

  /**
   * Returns the rows of a game, each made as it is asked for.
   *
   * @param file the name of the game's input
   * @throws ReadException if the game could not be read
   */
  public Stream<List<@Nullable Object>> of(String file, ReadResult game) {
    GameRow row = GameRow.of(file, game);
    return this == GAMES ? Stream.of(GameRow.CELLS.of(row)) : MoveRows.of(row);
  }
}
