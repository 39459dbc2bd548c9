package io.github.kifukit.internal.read.jkf;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.StreamReadConstraints;
import io.github.kifukit.diagnostic.Diagnostic.Kind;
import io.github.kifukit.internal.dialect.CommentLines;
import io.github.kifukit.internal.dialect.JkfWords;
import io.github.kifukit.internal.dialect.KifHeaders;
import io.github.kifukit.internal.dialect.ShogiDialect;
import io.github.kifukit.internal.read.Problems;
import io.github.kifukit.internal.read.Refusal;
import io.github.kifukit.internal.read.ShogiTranscript;
import io.github.kifukit.internal.read.Source;
import io.github.kifukit.internal.text.Japanese;
import io.github.kifukit.record.Ending;
import io.github.kifukit.record.GameRecord;
import io.github.kifukit.record.Header;
import io.github.kifukit.shogi.Handicap;
import io.github.kifukit.shogi.Position;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.CharBuffer;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Builds a game from the JSON of JKF. Forks nest, so both passes keep their own stack. */
final class JkfGame {
  /** Our own limits apply instead of Jackson's. Its table of keys would hold users' for ever. */
  static final JsonFactory JSON =
      JsonFactory.builder()
          .streamReadConstraints(
              StreamReadConstraints.builder()
                  .maxNestingDepth(Integer.MAX_VALUE)
                  .maxStringLength(Integer.MAX_VALUE)
                  .maxNameLength(Integer.MAX_VALUE)
                  .build())
          .disable(JsonFactory.Feature.CANONICALIZE_FIELD_NAMES)
          .build();

  /** A line whose first entry is move {@code number}. */
  private record Fork(int number, List<MoveElement> line) {}

  private record WrittenHeader(int start, int end, String value) {}

  private final Problems problems;
  private final ShogiTranscript transcript;
  private final Json json;

  private JkfGame(Json json, Problems problems) {
    this.json = json;
    this.problems = problems;
    transcript = new ShogiTranscript(problems, ShogiDialect.KIF);
  }

  static @Nullable GameRecord read(Source text, Problems problems) {
    CharBuffer all = text.all();
    try (JsonParser parser = JSON.createParser(all.array(), 0, all.length())) {
      parser.nextToken();
      GameRecord record = new JkfGame(new Json(parser), problems).readGame();
      if (parser.nextToken() != null) {
        problems.error(Kind.UNREADABLE, new Json(parser).offset(), "more follows the game");
      }
      return record;
    } catch (JsonProcessingException mistake) {
      long place = mistake.getLocation() == null ? 0 : mistake.getLocation().getCharOffset();
      int offset = (int) Math.max(0, Math.min(place, all.length()));
      if (offset == all.length()) {
        problems.error(Kind.CUT_SHORT, offset, "the JSON is cut short");
      } else {
        problems.error(
            Kind.UNREADABLE,
            offset,
            "this is not valid JSON: a comma, quote or bracket is missing or out of place");
      }
    } catch (Refusal mistake) {
      problems.error(mistake.kind(), mistake.offset(), String.valueOf(mistake.getMessage()));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    return null;
  }

  private @Nullable GameRecord readGame() throws IOException {
    json.expectObject("a JKF record");
    Map<String, WrittenHeader> headers = new LinkedHashMap<>();
    Position start = null;
    List<MoveElement> moves = null;
    for (String key = json.nextKey(); key != null; key = json.nextKey()) {
      switch (key) {
        case "header" -> {
          json.expectObject(key);
          for (String name = json.nextPlacedKey(); name != null; name = json.nextPlacedKey()) {
            String value = Japanese.strip(json.text("a header"));
            if (headers.putIfAbsent(name, new WrittenHeader(json.keyOffset(), json.end(), value))
                != null) {
              json.skipSecond(name, problems);
            }
          }
        }
        case "initial" -> {
          json.expectFirst(start == null, key);
          start = Initial.read(json);
        }
        case "moves" -> {
          json.expectFirst(moves == null, key);
          moves = readMoves();
        }
        default -> json.skipUnknown(key, problems);
      }
    }
    if (moves == null) {
      throw new Refusal(
          Kind.NOT_A_RECORD, 0, "this is JSON, but not a JKF record: it has no moves");
    }
    WrittenHeader handicap = headers.get(KifHeaders.HANDICAP);
    Position position =
        start != null
            ? start
            : Handicap.named(handicap == null ? "" : handicap.value)
                .orElse(Handicap.EVEN)
                .position();
    headers.forEach(
        (key, written) -> {
          Header header = KifHeaders.header(key, written.value, position);
          transcript.headers().add(problems.spans().between(written.start, written.end, header));
        });
    transcript.begin(position);
    replay(moves);
    return transcript.finish();
  }

  private List<MoveElement> readMoves() throws IOException {
    json.expectArray("moves");
    List<MoveElement> main = new ArrayList<>();
    Deque<List<MoveElement>> outer = new ArrayDeque<>();
    List<MoveElement> line = main;
    while (true) {
      boolean inForks;
      if (json.nextElement()) {
        json.expectObject("an element of moves");
        line.add(new MoveElement(json.offset()));
        inForks = false;
      } else if (outer.isEmpty()) {
        return main;
      } else {
        line = outer.pop();
        inForks = true;
      }
      List<MoveElement> fork = readUntilFork(line.get(line.size() - 1), inForks);
      if (fork != null) {
        outer.push(line);
        line = fork;
        problems.refuseIfTooDeep(json.offset(), outer.size());
      }
    }
  }

  /** Reads on in an entry until it ends, or until a fork of it starts, which is returned. */
  private @Nullable List<MoveElement> readUntilFork(MoveElement entry, boolean inForks)
      throws IOException {
    while (true) {
      if (inForks && json.nextElement()) {
        json.expectArray("a fork");
        List<MoveElement> fork = new ArrayList<>();
        entry.forks.add(fork);
        return fork;
      }
      String key = json.nextKey();
      if (key == null) {
        if (problems.spans().isOn()) {
          problems.spans().phrase(entry.offset, json.end());
        }
        return null;
      }
      inForks = key.equals("forks");
      if (inForks) {
        json.expectArray(key);
        entry.forks = entry.forks.isEmpty() ? new ArrayList<>() : entry.forks;
      } else {
        entry.read(key, json, problems);
      }
    }
  }

  /** Hands the lines to the transcript in the order of KIF: the latest fork first. */
  private void replay(List<MoveElement> main) {
    Deque<Fork> waiting = new ArrayDeque<>();
    replayLine(main, waiting);
    while (!waiting.isEmpty()) {
      Fork fork = waiting.pop();
      if (!fork.line.isEmpty()) {
        transcript.branch(fork.line.get(0).offset, fork.number, 1);
        replayLine(fork.line, waiting);
      }
    }
  }

  /** The first comment of a special may hold an ending that the schema has no word for. */
  private void end(MoveElement entry, String special) {
    Optional<Ending> noted = entry.comments.stream().findFirst().flatMap(JkfWords::endingIn);
    if (noted.isPresent()) {
      entry.comments = entry.comments.subList(1, entry.comments.size());
    }
    transcript.end(entry.offset, noted.orElse(JkfWords.ending(special, transcript.mover())));
  }

  private void replayLine(List<MoveElement> line, Deque<Fork> waiting) {
    for (MoveElement entry : line) {
      for (int i = entry.forks.size() - 1; i >= 0 && !transcript.isBroken(); i--) {
        waiting.push(new Fork(transcript.ply() + 1, entry.forks.get(i)));
      }
      if (entry.hasMove) {
        transcript.play(entry.offset, entry.after(transcript.lastMove()));
      }
      if (entry.special != null && !entry.special.isEmpty()) {
        if (entry.hasMove) {
          problems.skip(entry.offset, "skipped the special of an element that has a move");
        } else {
          end(entry, entry.special);
        }
      }
      if (entry.millis != MoveElement.NO_TIME && (entry.hasMove || entry.special != null)) {
        transcript.time(entry.millis);
      }
      // Most moves have no comment, and an iterator would still be made for each.
      for (int i = 0; i < entry.comments.size(); i++) {
        String comment = entry.comments.get(i);
        if (comment.startsWith("&")) {
          transcript.bookmark(comment.substring(1));
        } else {
          transcript.comment(CommentLines.WITH_BOOKMARKS.read(comment));
        }
      }
    }
  }
}
