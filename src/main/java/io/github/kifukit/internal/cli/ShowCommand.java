package io.github.kifukit.internal.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNullElse;

import io.github.kifukit.BoardPicture;
import io.github.kifukit.EvaluationGraph;
import io.github.kifukit.PictureFormat;
import io.github.kifukit.PositionFormat;
import io.github.kifukit.batch.Batch;
import io.github.kifukit.batch.Destination;
import io.github.kifukit.batch.Inputs;
import io.github.kifukit.batch.Output;
import io.github.kifukit.batch.Pictures;
import io.github.kifukit.diagnostic.WriteException;
import io.github.kifukit.game.Color;
import io.github.kifukit.internal.files.FileNames;
import io.github.kifukit.record.Cursor;
import io.github.kifukit.record.GameRecord;
import io.github.kifukit.record.Node;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
    description =
        "Print the board at any move, draw it as SVG, PNG or GIF, or write it as a position.",
    footer = {
      "",
      "Examples:",
      "  kifu show game.kif --move 30",
      "  kifu show game.kif --variation 3:1",
      "  kifu show game.kif --move 30 --to sfen",
      "  kifu show game.sgf --numbers -o board.svg",
      "  kifu show problem.sgf --move 0 --crop -o problem.svg",
      "  kifu show game.kif --play-from 60 -o ending.gif",
      "  kifu show games/ --bookmarks -o diagrams/",
      "  kifu show analysed.kif --graph -o graph.svg"
    })
final class ShowCommand implements Action {
  private static final Pattern VARIATION = Pattern.compile("[1-9]\\d{0,8}(:\\d{1,9})?");

  @Parameters(
      paramLabel = "PATH",
      arity = "1..*",
      description =
          "A record, or - for stdin. With a folder after -o, any files, folders and archives.")
  List<String> paths = new ArrayList<>();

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
      description = "The game to take from a collection (default: 1; for a folder, all).")
  @Nullable Integer game;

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

  @Option(names = "--graph", description = "Draw the evaluation graph, not the board.")
  boolean graph;

  @Option(
      names = "--bookmarks",
      description = "Draw each bookmark or named node into the folder after -o.")
  boolean bookmarks;

  @Option(
      names = "--play-from",
      paramLabel = "N",
      description = "Start a GIF after this move (default: 0).")
  @Nullable Integer playFrom;

  @Option(
      names = "--delay",
      paramLabel = "SECONDS",
      description = "How long a GIF shows each move (default: 1).")
  @Nullable Double delay;

  @Option(
      names = "--to",
      paramLabel = "FORMAT",
      description = "A picture as svg, png or gif, or the position as sfen, bod or sgf.")
  @Nullable Kind format;

  @Option(
      names = "-o",
      paramLabel = "FILE|DIR",
      description = "Write to this file. A folder gets a picture for each game (default: png).")
  String output = "-";

  @Option(names = "--force", description = "Overwrite files that exist.")
  boolean force;

  @Mixin final ReadOptions reading = new ReadOptions();
  @Mixin final HelpOption help = new HelpOption();

  /** What can be written, by its extension. */
  enum Kind {
    SVG,
    PNG,
    GIF,
    SFEN,
    BOD,
    SGF;

    static Optional<Kind> ofFileName(String name) {
      String extension =
          PositionFormat.ofFileName(name).map(Enum::name).orElse(FileNames.extension(name));
      return Stream.of(values()).filter(kind -> kind.name().equalsIgnoreCase(extension)).findAny();
    }

    boolean isPicture() {
      return this == SVG || this == PNG || this == GIF;
    }
  }

  @Override
  public int run(Console console) throws IOException {
    if (Stream.of(numbersFrom, move, playFrom).anyMatch(number -> number != null && number < 0)
        || (game != null && game < 1)) {
      throw new WrongUsage("games count from 1, and moves from 0");
    }
    if (!variations.stream().allMatch(VARIATION.asMatchPredicate())) {
      throw new WrongUsage("--variation takes a move number, or one like 12:2");
    }
    // Java would otherwise look for a screen before it paints.
    System.setProperty("java.awt.headless", "true");
    Inputs inputs = ReadOptions.inputs(paths, console);
    Batch batch = Batch.of(inputs).withReader(reading.reader());
    if (Writing.isFolder(output, bookmarks || inputs.isCollection())) {
      return Writing.run(
          pictures(),
          game == null ? batch : batch.onlyGame(game),
          Destination.folder(Path.of(output), force),
          console);
    } else if (bookmarks || inputs.holdsSeveralFiles()) {
      throw new WrongUsage(
          bookmarks
              ? "--bookmarks needs a folder after -o"
              : "there are several files; name one, or a folder after -o");
    }
    Kind kind = output.equals("-") ? format : kindFor(output);
    checkOptions(kind);
    return Writing.run(
        (read, place) -> shown(read.record(), kind),
        batch.onlyGame(requireNonNullElse(game, 1)),
        Writing.destination(output, false, force, console),
        console);
  }

  private Output shown(GameRecord record, @Nullable Kind kind) throws IOException {
    try {
      byte[] content = contentOf(record, kind);
      return Output.alone(FileNames.extension(output), out -> out.write(content));
    } catch (IllegalArgumentException | WriteException refusal) {
      throw new IOException(refusal.getMessage(), refusal);
    }
  }

  private Pictures pictures() {
    Kind kind = requireNonNullElse(format, Kind.PNG);
    checkOptions(kind);
    if (graph || !kind.isPicture()) {
      throw new WrongUsage("a folder gets pictures of boards, as svg, png or gif");
    }
    Pictures pictures = Pictures.as(PictureFormat.valueOf(kind.name())).styled(this::styled);
    return bookmarks ? pictures.atBookmarks() : pictures.at(record -> locate(record.cursor()));
  }

  private Kind kindFor(String name) {
    Kind named = Kind.ofFileName(name).orElse(null);
    if (format == null) {
      if (named == null) {
        throw new WrongUsage("the name after -o must end in .svg, .png, .gif, .sfen, .bod or .sgf");
      }
      return named;
    } else if (format != named && (named != null || WriteOptions.namesAFile(name))) {
      throw new WrongUsage("the name after -o is not that of a " + format + " file");
    }
    return format;
  }

  private void checkOptions(@Nullable Kind kind) {
    boolean drawsBoard = numbers || numbersFrom > 0 || side != null || crop || range != null;
    boolean choosesNode = move != null || !variations.isEmpty();
    if (kind != null && !kind.isPicture() && (drawsBoard || graph)) {
      throw new WrongUsage("only a picture can be numbered, turned, cropped or a graph");
    }
    if (graph && (drawsBoard || choosesNode || kind == Kind.GIF)) {
      throw new WrongUsage("--graph draws the whole main line as SVG or PNG, and no board");
    }
    if (bookmarks && choosesNode) {
      throw new WrongUsage(
          "--bookmarks chooses the positions, so leave out --move and --variation");
    }
    if (kind != Kind.GIF && (playFrom != null || delay != null)) {
      throw new WrongUsage("--play-from and --delay are for a GIF");
    }
    if (output.equals("-") && (kind == Kind.PNG || kind == Kind.GIF)) {
      throw new WrongUsage("a " + kind + " needs a file or folder after -o");
    }
    if (range != null && (crop || !range.matches("[^-:]+[-:][^-:]+"))) {
      throw new WrongUsage("--range takes two corners, such as K10-T19 or 11-55, and no --crop");
    }
  }

  /** Without a kind, a board is text and a graph is SVG. */
  private byte[] contentOf(GameRecord record, @Nullable Kind kind) throws IOException {
    if (graph) {
      return (kind == Kind.PNG
              ? EvaluationGraph.toPng(record)
              : EvaluationGraph.toSvg(record).map(svg -> svg.getBytes(UTF_8)))
          .orElseThrow(
              () -> new IllegalArgumentException("its main line has no evaluation to draw"));
    }
    Node node = locate(record.cursor());
    if (kind != null && !kind.isPicture()) {
      return PositionFormat.valueOf(kind.name()).toText(record, node).getBytes(UTF_8);
    }
    BoardPicture picture = styled(BoardPicture.of(record, node));
    return kind == null
        ? picture.toText().getBytes(UTF_8)
        : picture.toBytes(PictureFormat.valueOf(kind.name()));
  }

  private BoardPicture styled(BoardPicture plain) {
    BoardPicture picture = plain.numberedFrom(numbers ? Math.max(1, numbersFrom) : numbersFrom);
    picture = side == null ? picture : picture.from(side);
    picture = crop ? picture.cropped() : picture;
    picture = playFrom == null ? picture : picture.playedFrom(playFrom);
    picture =
        delay == null ? picture : picture.withDelay(Duration.ofMillis(Math.round(delay * 1000)));
    if (range != null) {
      String[] corners = range.split("[-:]", 2);
      picture = picture.croppedTo(corners[0], corners[1]);
    }
    return picture;
  }

  private Node locate(Cursor cursor) {
    for (String variation : variations) {
      String[] parts = variation.split(":", -1);
      int wanted = parts.length == 1 ? 1 : Integer.parseInt(parts[1]);
      int number = Integer.parseInt(parts[0]);
      skipNodesWithoutMove(cursor.toMove(number - 1));
      // A move in the root has no variations: those below it are the next move's.
      boolean isInRoot = number == 1 && cursor.ply() == 1;
      int count = isInRoot ? 0 : Math.max(0, cursor.node().childCount() - 1);
      if (wanted > count || !cursor.forward(wanted)) {
        throw new IllegalArgumentException(
            "move " + parts[0] + " has no variation " + wanted + "; it has " + count);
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
