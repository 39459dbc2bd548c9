package io.github.kifukit.internal.write.jkf;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.core.StreamWriteConstraints;
import io.github.kifukit.diagnostic.Loss;
import io.github.kifukit.internal.dialect.CommentLines;
import io.github.kifukit.internal.dialect.FileComments;
import io.github.kifukit.internal.dialect.JkfWords;
import io.github.kifukit.internal.write.AnnotationLines;
import io.github.kifukit.internal.write.ShogiNodes;
import io.github.kifukit.internal.write.Target;
import io.github.kifukit.internal.write.TotalTimes;
import io.github.kifukit.record.Ending;
import io.github.kifukit.record.GameRecord;
import io.github.kifukit.record.Node;
import io.github.kifukit.record.Walk;
import io.github.kifukit.shogi.Piece;
import io.github.kifukit.shogi.PieceType;
import io.github.kifukit.shogi.Position;
import io.github.kifukit.shogi.PositionView;
import io.github.kifukit.shogi.ShogiMove;
import io.github.kifukit.shogi.Square;
import io.github.kifukit.shogi.Wording;
import java.io.IOException;
import java.io.Writer;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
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
  private final Walk walk;

  private final TotalTimes totals = new TotalTimes();

  private JkfEmitter(JsonGenerator json, Walk walk, Target target) {
    this.json = json;
    this.walk = walk;
    this.target = target;
  }

  public static void write(GameRecord record, Target target, Appendable out) throws IOException {
    Position start = target.shogiStart(record);
    target.loseIf(start.moveNumber() > 1, Loss.MOVE_NUMBER);
    target.loseIf(FileComments.areIn(record), Loss.FILE_COMMENTS);

    try (JsonGenerator json = JSON.createGenerator(writerTo(out))) {
      // JSON cannot declare an encoding, so outside Unicode the file stays ASCII.
      json.setHighestNonEscapedChar(target.encoding().startsWith("UTF") ? 0 : 0x7F);
      json.writeStartObject();
      JkfStart.write(record, start, json, target);
      new JkfEmitter(json, record.walk().variationsFirst(), target).writeMoves();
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

  private void writeMoves() throws IOException {
    json.writeArrayFieldStart("moves");
    json.writeStartObject();
    writeComments(comments(walk.next()));
    json.writeEndObject();
    while (walk.step()) {
      if (walk.isEntering()) {
        enter(walk.node());
      } else if (walk.node().index() > 0) {
        json.writeEndArray();
      }
    }
    json.writeEndArray();
  }

  /** JKF puts the variations of a move inside that move's entry, as "forks". */
  private void enter(Node node) throws IOException {
    if (node.index() == 1) {
      startEntry(node.parent().orElseThrow().child(0));
      json.writeArrayFieldStart("forks");
    }
    if (node.index() > 0) {
      json.writeStartArray();
      startEntry(node);
    } else if (node.nextSibling().isEmpty()) {
      startEntry(node);
    } else {
      json.writeEndArray();
      addTime(node); // Its forks have put their own totals in its place.
    }
    json.writeEndObject();
  }

  private long addTime(Node node) {
    return totals.add(walk.depth(), node.time().map(Duration::toSeconds).orElse(0L));
  }

  /** Opens the entry of the walk's node or of a sibling, and writes all but its forks. */
  private void startEntry(Node node) throws IOException {
    json.writeStartObject();
    ShogiMove move = node.shogiMove().orElse(null);
    List<String> comments = comments(node);
    if (move != null) {
      writeMove(move, walk.shogiPositionBefore(), ShogiNodes.previousDestination(node));
    } else {
      comments = writeEnding(node.ending().orElseThrow(), comments);
    }
    long total = addTime(node);
    if (node.time().isPresent()) {
      writeTime(node.time().get(), total);
    }
    writeComments(comments);
  }

  /** Returns the comments, after a note if the special alone would not read back as the ending. */
  private List<String> writeEnding(Ending ending, List<String> comments) throws IOException {
    Optional<String> special = JkfWords.special(ending, walk.shogiPositionBefore().sideToMove());
    json.writeStringField("special", special.orElse(JkfWords.standIn(ending)));
    boolean looksLikeNote = !comments.isEmpty() && JkfWords.endingIn(comments.get(0)).isPresent();
    return special.isPresent() && !looksLikeNote
        ? comments
        : Stream.concat(Stream.of(JkfWords.note(ending)), comments.stream()).toList();
  }

  private void writeMove(ShogiMove move, PositionView before, @Nullable Square previous)
      throws IOException {
    json.writeObjectFieldStart("move");
    json.writeNumberField("color", move.color().ordinal());
    if (move.from().isPresent()) {
      writeSquare("from", move.from().get());
    }
    writeSquare("to", move.to());
    json.writeStringField("piece", move.piece().type().csa());
    if (move.to() == previous) {
      json.writeBooleanField("same", true);
    }
    if (move.promotes() || move.mayPromote()) {
      json.writeBooleanField("promote", move.promotes());
    }
    Piece captured = before.pieceAt(move.to()).orElse(null);
    if (captured != null && captured.type() != PieceType.KING) {
      json.writeStringField("capture", captured.type().csa());
    }
    String relative = Wording.of(before, move).map(JkfWords::relative).orElse("");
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
    json.writeNumberField("s", target.seconds(time.toMillis()) % 60);
    json.writeEndObject();
    json.writeObjectFieldStart("total");
    json.writeNumberField("h", total / 3600);
    json.writeNumberField("m", total / 60 % 60);
    json.writeNumberField("s", total % 60);
    json.writeEndObject();
    json.writeEndObject();
  }

  private List<String> comments(Node node) {
    AnnotationLines lines =
        AnnotationLines.withEvaluation(node, CommentLines.WITH_BOOKMARKS, target);
    if (lines == null) {
      return List.of();
    }
    List<String> comments = new ArrayList<>(lines.comments());
    lines.bookmarks().forEach(name -> comments.add("&" + name));
    return comments;
  }

  private void writeComments(List<String> comments) throws IOException {
    if (comments.isEmpty()) {
      return;
    }
    json.writeArrayFieldStart("comments");
    for (String comment : comments) {
      json.writeString(comment);
    }
    json.writeEndArray();
  }
}
