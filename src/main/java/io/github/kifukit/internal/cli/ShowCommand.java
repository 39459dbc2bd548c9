package io.github.kifukit.internal.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.github.kifukit.BoardPicture;
import io.github.kifukit.EvaluationGraph;
import io.github.kifukit.Games;
import io.github.kifukit.PositionFormat;
import io.github.kifukit.batch.Input;
import io.github.kifukit.diagnostic.WriteException;
import io.github.kifukit.game.Color;
import io.github.kifukit.internal.files.FileNames;
import io.github.kifukit.record.Cursor;
import io.github.kifukit.record.GameRecord;
import io.github.kifukit.record.Node;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
    description = "Print the board at any move, draw it as SVG, or write it as a position.",
    sortOptions = false,
    abbreviateSynopsis = true,
    footer = {
      "",
      "Examples:",
      "  kifu show game.kif --move 30",
      "  kifu show game.kif --variation 3:1",
      "  kifu show game.kif --move 30 --to sfen",
      "  kifu show game.sgf --numbers -o board.svg",
      "  kifu show problem.sgf --move 0 --crop -o problem.svg",
      "  kifu show analysed.kif --graph -o graph.svg"
    })
final class ShowCommand implements Action {
  private static final Pattern VARIATION = Pattern.compile("[1-9]\\d{0,8}(:\\d{1,9})?");

  @Parameters(paramLabel = "FILE", description = "A record, or - for stdin.")
  String path = "";

  @Option(
      names = "--move",
      paramLabel = "N",
      description = "Show the board after this move; 0 is the start (default: the last).")
  @Nullable Integer move;

  @Option(
      names = "--variation",
      paramLabel = "N[:K]",
      split = ",",
      description =
          "Replace move N by its K-th variation (default: the first). Repeat it to go deeper.")
  List<String> variations = new ArrayList<>();

  @Option(
      names = "--game",
      paramLabel = "N",
      description = "The game to take from a collection (default: 1).")
  int game = 1;

  @Option(names = "--numbers", description = "Go: number the stones, as in books.")
  boolean numbers;

  @Option(
      names = "--numbers-from",
      paramLabel = "N",
      description = "Go: number the stones from this move on.")
  int numbersFrom;

  @Option(
      names = "--side",
      paramLabel = "black|white",
      description = "See the board from this side (default: black, unless the record says 盤面反転).")
  @Nullable Color side;

  @Option(names = "--crop", description = "Show only the part of the board that is in use.")
  boolean crop;

  @Option(
      names = "--range",
      paramLabel = "A-B",
      description = "Show only what lies between two corners, such as K10-T19 or, in shogi, 11-55.")
  @Nullable String range;

  @Option(names = "--graph", description = "Draw the evaluation graph as SVG, not the board.")
  boolean graph;

  @Option(
      names = "--to",
      paramLabel = "FORMAT",
      description = "Write the position as sfen, bod or sgf, not as a picture.")
  @Nullable PositionFormat format;

  @Option(
      names = "-o",
      paramLabel = "FILE",
      description = "Write to this .svg, .sfen, .bod or .sgf file.")
  @Nullable Path output;

  @Option(names = "--force", description = "Overwrite a file that exists.")
  boolean force;

  @Mixin final ReadOptions reading = new ReadOptions();
  @Mixin final HelpOption help = new HelpOption();

  @Override
  public int run(Console console) throws IOException {
    if (game < 1 || numbersFrom < 0 || (move != null && move < 0)) {
      throw new WrongUsage("games count from 1, and moves from 0");
    }
    PositionFormat wanted = output == null ? format : formatFor(output.toString());
    checkPictureOptions(wanted != null);
    if (!variations.stream().allMatch(VARIATION.asMatchPredicate())) {
      throw new WrongUsage("--variation takes a move number, or one like 12:2");
    }
    Input input = ReadOptions.oneInput(path, console);
    if (output != null) {
      WriteOptions.refuseToReplace(ReadOptions.inputs(path, console), output);
    }
    String text;
    try (Games games = input.games(reading.reader())) {
      GameRecord record =
          games.stream()
              .skip(game - 1L)
              .findFirst()
              .orElseThrow(() -> new IllegalArgumentException("there is no game " + game))
              .record();
      record.warnings().forEach(warning -> console.note(Failures.render(warning)));
      Node node = locate(record.cursor());
      text =
          graph
              ? graph(record)
              : wanted == null ? picture(record, node) : wanted.toText(record, node);
    } catch (IOException | UncheckedIOException | IllegalArgumentException | WriteException e) {
      console.note(Failures.line(input, e));
      return Main.FAILED;
    }
    if (output == null) {
      console.print(text);
    } else {
      WriteOptions.save(output, text.getBytes(UTF_8), force);
    }
    return Main.DONE;
  }

  /** Returns the format that goes with the name of the output; null for a picture. */
  private @Nullable PositionFormat formatFor(String name) {
    PositionFormat named = PositionFormat.ofFileName(name).orElse(null);
    if (format == null && named == null && !FileNames.extension(name).equals("svg")) {
      throw new WrongUsage("the name after -o must end in .svg, .sfen, .bod or .sgf");
    }
    if (format != null && format != named && WriteOptions.namesAFile(name)) {
      throw new WrongUsage("the name after -o is not that of a " + format + " file");
    }
    return format == null ? named : format;
  }

  private void checkPictureOptions(boolean writesPosition) {
    boolean drawsBoard = numbers || numbersFrom > 0 || side != null || crop || range != null;
    if (writesPosition && (drawsBoard || graph)) {
      throw new WrongUsage("only a picture can be numbered, turned, cropped or a graph");
    }
    if (graph && (drawsBoard || move != null || !variations.isEmpty())) {
      throw new WrongUsage("--graph draws the whole main line, and no board");
    }
    if (range != null && (crop || !range.matches("[^-:]+[-:][^-:]+"))) {
      throw new WrongUsage("--range takes two corners, such as K10-T19 or 11-55, and no --crop");
    }
  }

  private static String graph(GameRecord record) {
    return EvaluationGraph.toSvg(record)
        .orElseThrow(() -> new IllegalArgumentException("its main line has no evaluation to draw"));
  }

  private String picture(GameRecord record, Node node) {
    BoardPicture picture =
        BoardPicture.of(record, node)
            .numberedFrom(numbers ? Math.max(1, numbersFrom) : numbersFrom);
    picture = side == null ? picture : picture.from(side);
    picture = crop ? picture.cropped() : picture;
    if (range != null) {
      String[] corners = range.split("[-:]", 2);
      picture = picture.croppedTo(corners[0], corners[1]);
    }
    return output == null ? picture.toText() : picture.toSvg();
  }

  private Node locate(Cursor cursor) {
    for (String variation : variations) {
      String[] parts = variation.split(":", -1);
      int wanted = parts.length == 1 ? 1 : Integer.parseInt(parts[1]);
      cursor.toMove(Integer.parseInt(parts[0]) - 1);
      skipNodesWithoutMove(cursor);
      if (!cursor.forward(wanted)) {
        throw new IllegalArgumentException(
            "move "
                + parts[0]
                + " has no variation "
                + wanted
                + "; it has "
                + Math.max(0, cursor.node().childCount() - 1));
      }
    }
    if (move == null) {
      return cursor.toEnd().node();
    }
    skipNodesWithoutMove(cursor.toMove(move));
    return cursor.node();
  }

  /** Set-up stones and markup often stand in nodes of their own after a move. */
  private static void skipNodesWithoutMove(Cursor cursor) {
    while (cursor.node().childCount() == 1
        && cursor
            .node()
            .next()
            .filter(next -> next.move().isEmpty() && next.ending().isEmpty())
            .isPresent()) {
      cursor.forward();
    }
  }
}
