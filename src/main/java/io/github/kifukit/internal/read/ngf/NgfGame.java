package io.github.kifukit.internal.read.ngf;

import io.github.kifukit.diagnostic.Diagnostic.Kind;
import io.github.kifukit.internal.read.LineByLine.ParsedLine;
import io.github.kifukit.internal.read.Problems;
import io.github.kifukit.internal.read.server.ServerGame;
import io.github.kifukit.internal.read.server.ServerHeaders;
import io.github.kifukit.property.Values;
import io.github.kifukit.record.Ending;
import io.github.kifukit.record.GameRecord;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Builds a game from the lines of NGF. */
final class NgfGame {
  private final ServerGame game;
  private final ServerHeaders headers;
  private final Problems problems;

  private NgfGame(ServerGame game, ServerHeaders headers, Problems problems) {
    this.game = game;
    this.headers = headers;
    this.problems = problems;
  }

  static @Nullable GameRecord build(List<ParsedLine<NgfLine>> lines, Problems problems) {
    List<NgfHead.HeadLine> words =
        lines.stream()
            .takeWhile(line -> line.value() instanceof NgfLine.Words)
            .map(line -> new NgfHead.HeadLine(line.start(), ((NgfLine.Words) line.value()).text()))
            .toList();
    NgfHead head = NgfHead.of(words);
    if (!head.isSound()) {
      problems.error(
          Kind.NOT_A_RECORD,
          0,
          "NGF starts with twelve headers, of which the second is the size of the board and the sixth the handicap");
      return null;
    }
    ServerHeaders headers = new ServerHeaders(problems.spans());
    head.addTo(headers);
    ServerGame game =
        new ServerGame(ServerGame.sizeOf(0, head.get("Size"), problems), headers, problems);
    game.placeHandicap(head.offsetOf("Handicap"), head.number("Handicap").orElse(0));
    NgfGame reader = new NgfGame(game, headers, problems);
    lines
        .subList(words.size(), lines.size())
        .forEach(line -> reader.add(line.start(), line.value()));
    int end = lines.get(lines.size() - 1).end();
    int promised = head.number("Moves").orElse(0);
    if (game.length() == 0 && head.get("Moves").isEmpty()) {
      problems.error(Kind.CUT_SHORT, end, "the game is cut short inside its headers");
    } else if (game.length() == 0 && promised > 0) {
      problems.error(
          Kind.CUT_SHORT, end, "none of the game's " + promised + " moves could be read");
    } else if (game.length() < promised) {
      problems.warn(
          Kind.CUT_SHORT,
          end,
          "the game is cut short: it has " + game.length() + " of its " + promised + " moves");
    }
    return game.finish();
  }

  private void add(int offset, NgfLine item) {
    if (item instanceof NgfLine.Stone stone) {
      if (stone.number() == 1 && game.length() > 0) {
        problems.error(Kind.UNREADABLE, offset, "a second game starts here, without its headers");
      }
      game.count(offset, stone.number());
      game.play(offset, game.moveAt(stone.color(), stone.column(), stone.row()));
    } else if (item instanceof NgfLine.Comment comment) {
      addComment(offset, comment);
    } else if (item instanceof NgfLine.Words words) {
      skip(offset, words.text());
    }
  }

  private void addComment(int offset, NgfLine.Comment comment) {
    if (!comment.isClosed()) {
      problems.warn(
          Kind.REPAIRED, offset, "the comment has no [EndTxt], so it takes the rest of the file");
    }
    game.nodeOf(comment.move())
        .ifPresentOrElse(
            node -> game.comment(node, comment.text()),
            () -> problems.skip(offset, "skipped a comment on a move that the game does not have"));
    // The older form has no header for the result, and tells it after the last move.
    if (comment.move() == game.length()) {
      ServerHeaders.endingIn(comment.text())
          .filter(ending -> ending.kind() != Ending.Kind.OTHER)
          .ifPresent(headers.from(offset)::addResult);
    }
  }

  private void skip(int offset, String line) {
    boolean countsComments =
        line.startsWith(NgfHead.OLD_SIGN)
            && Values.number(line.substring(NgfHead.OLD_SIGN.length())).isPresent();
    if (line.startsWith("PM")) {
      problems.error(
          Kind.UNREADABLE, offset, "cannot read this move; one is written like PMABBREER");
    } else if (!line.isEmpty() && !countsComments) {
      problems.skip(offset, "skipped a line that is no move and no comment");
    }
  }
}
