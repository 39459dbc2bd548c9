package io.github.kifukit.internal.read.ugf;

import io.github.kifukit.diagnostic.Diagnostic.Kind;
import io.github.kifukit.go.BoardSize;
import io.github.kifukit.go.GoMove;
import io.github.kifukit.internal.read.LineByLine.ParsedLine;
import io.github.kifukit.internal.read.Problems;
import io.github.kifukit.internal.read.Source;
import io.github.kifukit.internal.read.server.ServerGame;
import io.github.kifukit.internal.read.server.ServerHeaders;
import io.github.kifukit.internal.text.Terminal;
import io.github.kifukit.record.GameRecord;
import io.github.kifukit.record.Node;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Builds a game from the sections of UGF: first its headers and moves, then what is said of it. */
final class UgfGame {
  /** The sections that servers write. In a comment, any other word in brackets is text. */
  private static final Set<String> SECTIONS =
      Set.of(
          "Header",
          "Data",
          "Figure",
          "ReviewNode",
          "ReviewComment",
          "Comment",
          "MessageLine",
          "Remote",
          "Files",
          "End");

  private final Source text;
  private final Problems problems;
  private final Map<String, List<ParsedLine<UgfLine>>> sections = new LinkedHashMap<>();
  private final ServerHeaders headers;
  private final Map<String, String> values = new HashMap<>();

  private UgfGame(Source text, Problems problems) {
    this.text = text;
    this.problems = problems;
    headers = new ServerHeaders(problems.spans());
  }

  static @Nullable GameRecord build(
      Source text, List<ParsedLine<UgfLine>> lines, Problems problems) {
    UgfGame reader = new UgfGame(text, problems);
    reader.divide(lines);
    return reader.read(lines.isEmpty() ? 0 : lines.get(0).start());
  }

  private void divide(List<ParsedLine<UgfLine>> lines) {
    String name = "";
    for (ParsedLine<UgfLine> line : lines) {
      boolean hasText = name.equals("Figure") || name.endsWith("Comment");
      if (line.value() instanceof UgfLine.Section section
          && (!hasText || SECTIONS.contains(section.name()))) {
        name = section.name();
        sections.putIfAbsent(name, new ArrayList<>());
      } else {
        sections.computeIfAbsent(name, key -> new ArrayList<>()).add(line);
      }
    }
  }

  private @Nullable GameRecord read(int start) {
    if (!sections.containsKey("Header") || !sections.containsKey("Data")) {
      problems.error(
          Kind.NOT_A_RECORD,
          start,
          "there is no game here: UGF has the sections [Header] and [Data]");
      return null;
    }
    take("Header").forEach(this::addHeader);
    if (!values.getOrDefault("Crypt", "0").matches("(?s)0?(,.*)?")) {
      problems.error(
          Kind.UNREADABLE, start, "the moves are encrypted; save the game as plain UGF or as SGF");
      return null;
    }
    BoardSize size = ServerGame.sizeOf(start, values.getOrDefault("Size", ""), problems);
    ServerGame game = new ServerGame(size, headers, problems);
    Board board =
        new Board(game, values.getOrDefault("CoordinateType", "").equalsIgnoreCase("IGS"));
    addMoves(take("Data"), board);
    Notes notes = new Notes(text, board, problems);
    new Review(board, notes, problems).read(take("ReviewNode"), take("ReviewComment"));
    new Figures(board, notes, problems).read(take("Figure"));
    take("Comment").forEach(line -> notes.addLine(game.root(), line));
    notes.finish();
    sections.forEach(this::skip);
    return game.finish();
  }

  private List<ParsedLine<UgfLine>> take(String section) {
    List<ParsedLine<UgfLine>> lines = sections.remove(section);
    return lines == null ? List.of() : lines;
  }

  private void addHeader(ParsedLine<UgfLine> line) {
    if (!(line.value() instanceof UgfLine.Header header)) {
      skip("", List.of(line));
    } else if (values.putIfAbsent(header.key(), header.value()) == null) {
      UgfHeaders.add(header.key(), header.value(), headers.from(line.start()));
    } else {
      headers.from(line.start()).keep(header.key(), header.value());
    }
  }

  private void addMoves(List<ParsedLine<UgfLine>> lines, Board board) {
    // A game without clocks has 0 for every move.
    boolean isTimed =
        lines.stream()
            .anyMatch(line -> line.value() instanceof UgfLine.Stone stone && stone.seconds() > 0);
    ServerGame game = board.game();
    for (ParsedLine<UgfLine> line : lines) {
      if (line.value() instanceof UgfLine.Stone stone) {
        GoMove move = board.moveOf(stone, game.mover());
        if (stone.number() > 0) {
          game.count(line.start(), stone.number());
          Node node = game.play(line.start(), move);
          if (isTimed) {
            game.transcript().tree().time(node, 1000L * stone.seconds());
          }
        } else if (game.length() == 0 && move.point().isPresent()) {
          board.setUp(move.point().get(), move.color());
        } else {
          problems.error(
              Kind.IMPOSSIBLE,
              line.start(),
              "a stone with number 0 stands on the board before move 1");
        }
      } else if (looksLikeMove(line)) {
        problems.error(
            Kind.UNREADABLE, line.start(), "cannot read this move; one is written like QP,B1,1,0");
      } else {
        skip("", List.of(line));
      }
    }
  }

  private boolean looksLikeMove(ParsedLine<UgfLine> line) {
    String words = text.text(line.start(), line.end()).strip();
    return !words.isEmpty() && !words.startsWith(".") && !words.startsWith("#");
  }

  /** Reports the first of some lines that is not empty. A line that starts with # is a remark. */
  private void skip(String section, List<ParsedLine<UgfLine>> lines) {
    for (ParsedLine<UgfLine> line : lines) {
      if (text.text(line.start(), line.end()).startsWith("#")) {
        problems.dropped(line.start());
      } else if (line.value() != UgfLine.Mark.BLANK) {
        problems.skip(
            line.start(),
            section.isEmpty()
                ? "skipped a line that is no header and no move"
                : "skipped the section " + Terminal.quote(section));
        return;
      }
    }
  }
}
