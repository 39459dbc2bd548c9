package io.github.kifukit.record;

import io.github.kifukit.go.BoardSize;
import io.github.kifukit.shogi.Position;

/** Makes every method that is for one game fail in the same way on a record of another. */
final class WrongGame {
  private WrongGame() {}

  static Position requireShogi(Start start) {
    if (start instanceof Start.Shogi shogi) {
      return shogi.position();
    }
    throw refusal("shogi", start);
  }

  static BoardSize requireGo(Start start) {
    if (start instanceof Start.Go go) {
      return go.size();
    }
    throw refusal("Go", start);
  }

  static IllegalStateException refusal(String wanted, Start start) {
    String actual =
        start instanceof Start.Shogi ? "shogi" : start instanceof Start.Go ? "Go" : "another game";
    return new IllegalStateException("this is for " + wanted + ", but the record is of " + actual);
  }
}
