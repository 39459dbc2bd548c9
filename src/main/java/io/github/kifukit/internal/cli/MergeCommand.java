package io.github.kifukit.internal.cli;

import static java.nio.charset.StandardCharsets.US_ASCII;

import io.github.kifukit.Format;
import io.github.kifukit.KifuWriter;
import io.github.kifukit.ReadResult;
import io.github.kifukit.batch.Batch;
import io.github.kifukit.batch.Input;
import io.github.kifukit.batch.Output;
import io.github.kifukit.book.EngineBook;
import io.github.kifukit.book.JosekiTree;
import io.github.kifukit.book.OpeningBook;
import io.github.kifukit.diagnostic.Loss;
import io.github.kifukit.internal.files.FileNames;
import io.github.kifukit.internal.files.NewFile;
import io.github.kifukit.record.GameRecord;
import io.github.kifukit.record.Start;
import io.github.kifukit.search.BoardPattern;
import io.github.kifukit.search.Query;
import java.io.BufferedWriter;
import java.io.IOException;
import java.io.OutputStreamWriter;
import java.io.Writer;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
    description = "Fold games into one tree of variations, with counts and results.",
    footer = {
      "",
      "Examples:",
      "  kifu merge games/ --depth 20 --min-games 2 -o book.kifu",
      "  kifu merge games/ --pattern corner.txt --depth 12 -o joseki.sgf"
    })
final class MergeCommand implements Action {
  @Option(
      names = "-o",
      paramLabel = "FILE",
      description = "Write here instead of to stdout. FILE.db is a book for YaneuraOu.")
  @Nullable String output;

  @Option(
      names = "--depth",
      paramLabel = "N",
      description = "Cut every line after this many moves.")
  int depth = Integer.MAX_VALUE;

  @Option(
      names = "--min-games",
      paramLabel = "N",
      description = "Leave out the positions that fewer games have reached.")
  int minGames;

  @Mixin final WriteOptions writing = new WriteOptions();
  @Mixin final CollectionOptions collection = new CollectionOptions();
  @Mixin final HelpOption help = new HelpOption();

  /** The format of the first game of each kind; which kind the book is shows only at the end. */
  private final Map<Class<?>, Format> firstFormats = new HashMap<>();

  /** An input that could not be read whole. Its games may be damaged, so they replace no file. */
  private @Nullable Input failed;

  @Override
  public int run(Console console) throws IOException {
    if (depth < 0 || minGames < 0) {
      throw new WrongUsage("--depth and --min-games cannot be negative");
    }
    output = "-".equals(output) ? null : output;
    Query query = collection.selectors.query(console);
    if (output != null && FileNames.extension(output).equals("db")) {
      return mergeForEngine(output, query, console);
    }
    return query.patterns().stream().anyMatch(BoardPattern::isDiagram)
        ? mergeAsJoseki(query, console)
        : mergeAsTree(query, console);
  }

  private int mergeAsJoseki(Query query, Console console) throws IOException {
    if (collection.selectors.variations) {
      throw new WrongUsage("a joseki tree counts what was played, and so takes no --variations");
    }
    KifuWriter writer = writing.writers(output).apply(Format.SGF);
    Batch batch = batch(query, console);
    JosekiTree tree = new JosekiTree();
    try (Tally tally = new Tally(console, batch.inputs())) {
      read(batch, game -> query.sequels(game, depth).forEach(tree::add), tally);
      if (!tree.isEmpty()) {
        write(tree.build(minGames), Set.of(), writer, console);
      }
      return tally.finish();
    }
  }

  private int mergeAsTree(Query query, Console console) throws IOException {
    Function<Format, KifuWriter> writers = writing.writers(output);
    Batch batch = batch(query, console);
    OpeningBook book = new OpeningBook(depth);
    try (Tally tally = new Tally(console, batch.inputs())) {
      read(batch, book::add, tally);
      if (!firstFormats.isEmpty()) {
        GameRecord built = book.build(minGames);
        write(built, book.losses(), writers.apply(formatFor(built)), console);
      }
      if (book.leavesOutAnalysis()) {
        console.note("kifu: note: a book of different games leaves out their engine analysis");
      }
      if (book.gamesLeftOut() > 0) {
        console.note(
            "kifu: note: the book has the commonest start, and so lacks "
                + Tally.counted(book.gamesLeftOut(), "game")
                + " of another kind, size or start; --handicap and --size choose others");
      }
      return tally.finish();
    }
  }

  private int mergeForEngine(String file, Query query, Console console) throws IOException {
    if (writing.format != null || writing.encoding != null || writing.crlf) {
      throw new WrongUsage("a .db book takes no --to, --output-encoding or --crlf");
    }
    Batch batch = batch(query, console);
    EngineBook book = new EngineBook(depth);
    try (Tally tally = new Tally(console, batch.inputs())) {
      read(batch, book::add, tally);
      if (book.gamesLeftOut() > 0) {
        console.note(
            "kifu: note: a .db book holds only shogi, and so lacks "
                + Tally.counted(book.gamesLeftOut(), "game"));
      }
      if (book.illegalMoves() > 0) {
        console.note(
            "kifu: note: the book lacks "
                + Tally.counted(book.illegalMoves(), "illegal move")
                + " and whatever follows");
      }
      if (book.isEmpty(minGames)) {
        tally.finish();
        throw new IOException(file + " is not written, because it would hold no move");
      }
      save(
          file,
          out -> {
            Writer text = new BufferedWriter(new OutputStreamWriter(out, US_ASCII));
            book.write(text, minGames);
            text.flush();
          },
          console);
      return tally.finish();
    }
  }

  private Batch batch(Query query, Console console) throws IOException {
    Batch batch = collection.batch(console, query);
    if (output != null && batch.inputs().includes(Path.of(output))) {
      throw new IOException(output + " is an input, and would be replaced by less than it holds");
    }
    return batch;
  }

  private void read(Batch batch, Consumer<GameRecord> book, Tally tally) throws IOException {
    batch.run(
        (input, game) -> game,
        tally.<ReadResult>listener(
            (input, game) -> {
              if (game.isOk()) {
                book.accept(game.record());
                firstFormats.putIfAbsent(game.record().start().getClass(), game.format());
              }
              tally.report(game.isOk(), game.diagnostics());
            },
            (input, cause) -> {
              failed = input;
              tally.fail(input, cause);
            }));
  }

  /** CSA and USI have no variations, and so no room for a book. */
  private Format formatFor(GameRecord book) {
    if (!(book.start() instanceof Start.Shogi)) {
      return Format.SGF;
    }
    Format first = firstFormats.getOrDefault(Start.Shogi.class, Format.KIF);
    return first == Format.CSA || first == Format.USI ? Format.KIF : first;
  }

  private void write(GameRecord book, Set<Loss> lostBefore, KifuWriter writer, Console console)
      throws IOException {
    Set<Loss> losses = EnumSet.noneOf(Loss.class);
    losses.addAll(lostBefore);
    byte[] bytes = (output == null ? writer : writer.forFileName(output)).toBytes(book, losses);
    if (output == null) {
      console.write(bytes);
    } else {
      save(output, out -> out.write(bytes), console);
    }
    if (!losses.isEmpty()) {
      console.note("kifu: note: " + WriteOptions.describe(writer.format(), losses));
    }
  }

  private void save(String name, Output.Content content, Console console) throws IOException {
    Path file = Path.of(name);
    if (Files.exists(file) && !writing.force) {
      throw new FileAlreadyExistsException(name);
    } else if (Files.exists(file) && failed != null) {
      throw new IOException(
          name + " is left as it was, because " + failed + " could not be read whole");
    }
    Files.createDirectories(file.toAbsolutePath().getParent());
    try (NewFile book = NewFile.at(file, writing.force)) {
      Writing.closeOnExit(book, console);
      content.writeTo(book.stream());
      book.commit();
    }
  }
}
