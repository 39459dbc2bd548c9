package io.github.kifukit.edit;

import io.github.kifukit.diagnostic.Loss;
import io.github.kifukit.go.Symmetry;
import io.github.kifukit.internal.dialect.KifHeaders;
import io.github.kifukit.internal.text.Terminal;
import io.github.kifukit.record.Field;
import io.github.kifukit.record.GameRecord;
import io.github.kifukit.record.Header;
import io.github.kifukit.record.Start;
import java.util.Set;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;

/**
 * A change that can be made to any record. Those given here are thread-safe.
 *
 * <pre>{@code
 * GameRecord tidy = Edit.strip(Set.of(Part.CLOCKS)).apply(record);
 * }</pre>
 *
 * <p>A header is named by its meaning, such as {@code event}, {@code date} or {@code black-rank}
 * (see {@link Field}), or by its key in any format, such as {@code EV} or 棋戦.
 */
@FunctionalInterface
public interface Edit {
  /** Returns the changed record. */
  GameRecord apply(GameRecord game);

  /** Returns what this edit would drop from a record, though it was not asked to remove it. */
  default Set<Loss> losses(GameRecord game) {
    return Set.of();
  }

  /**
   * Whether a record that this edit changes may hold less than before, and so replaces no input.
   */
  default boolean mayRemoveFrom(GameRecord game) {
    return true;
  }

  /** Returns an edit that vouches for taking nothing away. */
  static Edit keepingAll(UnaryOperator<GameRecord> change) {
    return new Edit() {
      @Override
      public GameRecord apply(GameRecord game) {
        return change.apply(game);
      }

      @Override
      public boolean mayRemoveFrom(GameRecord game) {
        return false;
      }
    };
  }

  /**
   * Sets a header.
   *
   * @throws IllegalArgumentException if it describes the file or the start position, as SZ does
   */
  static Edit setHeader(String name, String value) {
    Field field = Field.named(name);
    if (name.isBlank() || field == Field.FILE || name.equals(KifHeaders.HANDICAP)) {
      throw new IllegalArgumentException(Terminal.quote(name) + " is no header that can be set");
    }
    return keepingAll(
        game ->
            (field == Field.OTHER ? game.edit().set(name, value) : game.edit().set(field, value))
                .build());
  }

  /** Removes a header. */
  static Edit removeHeader(String name) {
    Predicate<Header> named = Header.named(name);
    return game -> game.edit().remove(named).build();
  }

  /** Renames a player, whichever side they have. A rank or a rating beside the name stays. */
  static Edit renamePlayer(String oldName, String newName) {
    return keepingAll(game -> Renaming.apply(game, oldName, newName));
  }

  /**
   * Gives all that a record means its standard spelling, so that other programs understand it:
   * {@code KM[375]} becomes {@code KM[7.5]}, and 黑中盘胜 becomes {@code B+R}. Text that has no
   * standard form moves to the comment of its node. A game of Go then keeps to SGF's FF[4].
   */
  static Edit clean() {
    return keepingAll(
        game ->
            game.start() instanceof Start.Shogi
                ? ShogiCleaning.apply(game)
                : SgfCleaning.apply(game));
  }

  /** Removes parts of a record. */
  static Edit strip(Set<Part> parts) {
    Set<Part> unwanted = Set.copyOf(parts);
    return game -> Stripping.apply(game, unwanted);
  }

  /**
   * Turns or mirrors a game of Go, with its set-up, markup and analysis; {@link #losses} tells if
   * details of that are dropped. For another game, the edit throws {@link IllegalStateException}.
   */
  static Edit turn(Symmetry symmetry) {
    return GoCopy.asEdit(game -> new Turning(game, symmetry));
  }

  /**
   * Swaps the colours in a game of Go: stones, players, clocks, analysis and result. The komi
   * changes its sign, so the same player gets it. For another game, the edit throws {@link
   * IllegalStateException}.
   */
  static Edit swapColors() {
    return GoCopy.asEdit(Swapping::new);
  }
}
