package io.github.kifukit.write.jkf;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.core.StreamWriteConstraints;
import io.github.kifukit.diagnostic.Loss;
import io.github.kifukit.game.Color;
import io.github.kifukit.record.Ending;
import io.github.kifukit.record.GameRecord;
import io.github.kifukit.record.Node;
import io.github.kifukit.shogi.Board;
import io.github.kifukit.shogi.Piece;
import io.github.kifukit.shogi.Position;
import io.github.kifukit.shogi.ShogiMove;
import io.github.kifukit.shogi.Square;
import io.github.kifukit.shogi.Wording;
import io.github.kifukit.vocabulary.CommentLines;
import io.github.kifukit.vocabulary.CsaWords;
import io.github.kifukit.vocabulary.JkfWords;
import io.github.kifukit.write.AnnotationLines;
import io.github.kifukit.write.Target;
import java.io.IOException;
import java.io.Writer;
import java.math.BigDecimal;
import java.time.Duration;
import java.util.ArrayDeque;
import java.util.Deque;
import org.jspecify.annotations.Nullable;

/** Writes a record as JKF, in the normalised form that viewers can show as it is. */
public final class JkfEmitter {
  private static final JsonFactory JSON =
      JsonFactory.builder()
          .streamWriteConstraints(
              StreamWriteConstraints.builder().maxNestingDepth(Integer.MAX_VALUE).build())
          .build();

  private final JsonGenerator json;
  private final Target target;
  private final Board board;

  /** Each side's time so far on the current line. */
  private final long[] totalSeconds = new long[2];

  private JkfEmitter(JsonGenerator json, Position start, Target target) {
    this.json = json;
    this.target = target;
    board = new Board(start);
  }

  public static void write(GameRecord record, Target target, Appendable out) throws IOException {
    Position start = target.shogiStart(record);
    target.loseIf(start.moveNumber() > 1, Loss.MOVE_NUMBER);

    try (JsonGenerator json = JSON.createGenerator(writerTo(out))) {
      json.writeStartObject();
      JkfStart.write(record, start, json, target);
      new JkfEmitter(json, start, target).writeMoves(record.root());
      json.writeEndObject();
    }
    out.append('\n');
  }

  /** Holds back half a surrogate pair at the end of Jackson's buffer until the other half comes. */
  private static Writer writerTo(Appendable out) {
    return new Writer() {
      private String pending = "";

      @Override
      public void write(char[] chars, int start, int count) throws IOException {
        int whole =
            count > 0 && Character.isHighSurrogate(chars[start + count - 1]) ? count - 1 : count;
        out.append(pending.concat(new String(chars, start, whole)));
        pending = new String(chars, start + whole, count - whole);
      }

      @Override
      public void flush() {}

      @Override
      public void close() {}
    };
  }

  /**
   * A fork stands inside the entry that it replaces, so a line waits while its forks are written.
   */
  private void writeMoves(Node root) throws IOException {
    json.writeArrayFieldStart("moves");
    json.writeStartObject();
    writeNotes(root);
    json.writeEndObject();
    Deque<Node> forks = new ArrayDeque<>();
    Node node = root;
    while (true) {
      Node next = node.next().orElse(null);
      if (next != null) {
        writeEntry(next);
        if (next.nextSibling().isPresent()) {
          json.writeArrayFieldStart("forks");
          node = startFork(next.nextSibling().get(), forks);
        } else {
          node = finishEntry(next);
        }
        continue;
      }
      json.writeEndArray();
      if (forks.isEmpty()) {
        return;
      }
      Node fork = forks.pop();
      Node branch = fork.parent().orElseThrow();
      for (; node != branch; node = node.parent().orElseThrow()) {
        takeBack(node);
      }
      if (fork.nextSibling().isPresent()) {
        node = startFork(fork.nextSibling().get(), forks);
      } else {
        json.writeEndArray();
        node = finishEntry(branch.next().orElseThrow());
      }
    }
  }

  private Node startFork(Node first, Deque<Node> forks) throws IOException {
    forks.push(first);
    json.writeStartArray();
    writeEntry(first);
    return finishEntry(first);
  }

  private Node finishEntry(Node node) throws IOException {
    json.writeEndObject();
    totalSeconds[board.sideToMove().ordinal()] += seconds(node);
    node.shogiMove().ifPresent(board::play);
    return node;
  }

  private void takeBack(Node node) {
    if (node.shogiMove().isPresent()) {
      board.undo();
    }
    totalSeconds[board.sideToMove().ordinal()] -= seconds(node);
  }

  private static long seconds(Node node) {
    return node.time().map(Duration::toSeconds).orElse(0L);
  }

  /** Opens an entry and writes all but its forks. */
  private void writeEntry(Node node) throws IOException {
    json.writeStartObject();
    Color mover = board.sideToMove();
    if (node.shogiMove().isPresent()) {
      writeMove(node.shogiMove().get(), node.parent().orElseThrow().shogiMove().orElse(null));
    } else {
      Ending ending = node.ending().orElseThrow();
      json.writeStringField(
          "special",
          JkfWords.special(ending, mover).orElseThrow(() -> target.cannotHold(ending, mover)));
    }
    if (node.time().isPresent()) {
      writeTime(node.time().get(), totalSeconds[mover.ordinal()] + seconds(node));
    }
    writeNotes(node);
  }

  private void writeMove(ShogiMove move, @Nullable ShogiMove previous) throws IOException {
    json.writeObjectFieldStart("move");
    json.writeNumberField("color", move.color().ordinal());
    if (move.from() != null) {
      writeSquare("from", move.from());
    }
    writeSquare("to", move.to());
    json.writeStringField("piece", CsaWords.name(move.piece().type()));
    if (previous != null && previous.to() == move.to()) {
      json.writeBooleanField("same", true);
    }
    if (move.promotes() || move.mayPromote()) {
      json.writeBooleanField("promote", move.promotes());
    }
    Piece captured = board.pieceAt(move.to());
    if (captured != null) {
      json.writeStringField("capture", CsaWords.name(captured.type()));
    }
    String relative = Wording.of(board, move).map(JkfWords::relative).orElse("");
    if (!relative.isEmpty()) {
      json.writeStringField("relative", relative);
    }
    json.writeEndObject();
  }

  private void writeSquare(String name, Square square) throws IOException {
    json.writeObjectFieldStart(name);
    json.writeNumberField("x", square.file());
    json.writeNumberField("y", square.rank());
    json.writeEndObject();
  }

  private void writeTime(Duration time, long total) throws IOException {
    json.writeObjectFieldStart("time");
    json.writeObjectFieldStart("now");
    json.writeNumberField("m", time.toMinutes());
    if (time.toMillisPart() == 0) {
      json.writeNumberField("s", time.toSecondsPart());
    } else {
      json.writeNumberField(
          "s", BigDecimal.valueOf(time.toMillis() % 60_000, 3).stripTrailingZeros());
    }
    json.writeEndObject();
    json.writeObjectFieldStart("total");
    json.writeNumberField("h", total / 3600);
    json.writeNumberField("m", total / 60 % 60);
    json.writeNumberField("s", total % 60);
    json.writeEndObject();
    json.writeEndObject();
  }

  private void writeNotes(Node node) throws IOException {
    AnnotationLines notes =
        AnnotationLines.withEvaluation(node, CommentLines.WITH_BOOKMARKS, target);
    if (notes == null) {
      return;
    }
    json.writeArrayFieldStart("comments");
    for (String comment : notes.comments()) {
      json.writeString(comment);
    }
    for (String bookmark : notes.bookmarks()) {
      json.writeString("&" + bookmark);
    }
    json.writeEndArray();
  }
}
