package io.github.kifukit.internal.read;

import io.github.kifukit.internal.antlr.Parse;
import io.github.kifukit.record.GameRecord;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Reads the games of one input in one format. */
public interface GameReader {
  /** Reads the next game; null if {@code problems} then has an error. */
  @Nullable GameRecord read(Problems problems);

  /** Returns the offset at which the game that was just read ends. */
  int end();

  /** Whether another game follows. If so, the source has been told where it starts. */
  default boolean advance() {
    return false;
  }

  /** Returns a reader for a format whose files hold one game each. */
  static GameReader ofOneGame(Source source, Function<Problems, @Nullable GameRecord> game) {
    return new GameReader() {
      @Override
      public @Nullable GameRecord read(Problems problems) {
        return game.apply(problems);
      }

      @Override
      public int end() {
        return source.size();
      }
    };
  }

  /** Returns a reader for a format with a separator token between its games. */
  static GameReader ofGames(
      Source source, Parse<?> parse, int separator, Function<Problems, @Nullable GameRecord> game) {
    return new GameReader() {
      @Override
      public @Nullable GameRecord read(Problems problems) {
        skipSeparators();
        GameRecord record = game.apply(problems);
        skipSeparators();
        return record;
      }

      private void skipSeparators() {
        while (parse.next().getType() == separator) {
          parse.skip();
        }
      }

      @Override
      public int end() {
        return parse.next().getStartIndex();
      }

      @Override
      public boolean advance() {
        source.startGame(parse);
        return !parse.atEnd();
      }
    };
  }
}
