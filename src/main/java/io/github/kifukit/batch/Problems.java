package io.github.kifukit.batch;

import io.github.kifukit.ReadResult;
import io.github.kifukit.problem.Problem;
import io.github.kifukit.record.GameRecord;
import java.io.IOException;
import java.util.List;
import java.util.function.Consumer;

/** Numbers the problems of one input, whose games must come in order. */
final class Problems {
  record Range(int first, int last) {}

  private final Range wanted;
  private int count;

  Problems(Range wanted) {
    this.wanted = wanted;
  }

  void split(ReadResult game, Consumer<ReadResult> take, Runnable leave) {
    if (!game.isOk()) {
      // It may have been a book, which puts the numbers after it in doubt.
      if (count++ < wanted.last) {
        take.accept(game);
      } else {
        leave.run();
      }
      return;
    }
    List<Problem> book = Problem.allIn(game.record());
    int size = Math.max(1, book.size());
    for (int i = 0; i < size; i++) {
      count++;
      if (count < wanted.first || count > wanted.last) {
        leave.run();
      } else {
        GameRecord record = size == 1 ? game.record() : book.get(i).toRecord();
        boolean isLast = game.isLast() && i == size - 1;
        take.accept(game.part(record, count, isLast, i == 0 || count == wanted.first));
      }
    }
  }

  void checkEnd() throws IOException {
    if (count < wanted.first) {
      throw new IOException("there is no problem " + wanted.first + "; it has " + count);
    }
  }
}
