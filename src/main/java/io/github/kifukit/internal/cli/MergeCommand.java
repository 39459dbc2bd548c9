package io.github.kifukit.internal.cli;

import static java.nio.charset.StandardCharsets.US_ASCII;

import io.github.kifukit.Format;
import io.github.kifukit.KifuWriter;
import io.github.kifukit.ReadResult;
import io.github.kifukit.batch.Batch;
import io.github.kifukit.batch.Job;
import io.github.kifukit.batch.Output;
import io.github.kifukit.book.EngineBook;
import io.github.kifukit.book.JosekiTree;
import io.github.kifukit.book.OpeningBook;
import io.github.kifukit.diagnostic.Loss;
import io.github.kifukit.internal.files.FileNames;
import io.github.kifukit.record.GameRecord;
import io.github.kifukit.record.Start;
import io.github.kifukit.search.BoardPattern;
import io.github.kifukit.search.Query;
import java.io.BufferedWriter;
import java.io.IOException;
import java.io.OutputStream;
import java.io.OutputStreamWriter;
import java.io.Writer;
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
  String output = "-";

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

  @Override
  public int run(Console console) throws IOException {
    if (depth < 0 || minGames < 0) {
      throw new WrongUsage("--depth and --min-games cannot be negative");
    }

    Query query = collection.selectors.query(console);
    if (FileNames.extension(output).equals("db")) {
      return mergeForEngine(query, console);
    }
    return query.patterns().stream().anyMatch(BoardPattern::isDiagram)
        ? mergeAsJoseki(query, console)
        : mergeAsTree(query, console);
  }

  private int mergeAsJoseki(Query query, Console console) throws IOException {
    if (collection.selectors.variations) {
      throw new WrongUsage("a joseki tree counts what was played, and so takes no --variations");
    }
    KifuWriter writer = writing.writers(file()).apply(Format.SGF);
    JosekiTree tree = new JosekiTree();
    Output.Content content =
        out -> {
          if (tree.isEmpty()) {
            throw new IOException("no game goes on from the diagram, so there is no tree to write");
          }
          out.write(bytesOf(tree.build(minGames), Set.of(), writer, console));
        };
    return merge(query, game -> query.sequels(game, depth).forEach(tree::add), content, console);
  }

  private int mergeAsTree(Query query, Console console) throws IOException {
    Function<Format, KifuWriter> writers = writing.writers(file());
    OpeningBook book = new OpeningBook(depth);
    Output.Content content =
        out -> {
          GameRecord built = book.build(minGames);
          out.write(bytesOf(built, book.losses(), writers.apply(formatFor(built)), console));
          if (book.leavesOutAnalysis()) {
            console.note("kifu: note: a book of different games leaves out their engine analysis");
          }
          if (book.gamesLeftOut() > 0) {
            console.note(
                "kifu: note: the book has the commonest start, and so lacks "
                    + Tally.counted(book.gamesLeftOut(), "game")
                    + " of another kind, size or start; --handicap and --size choose others");
          }
        };
    return merge(query, book::add, content, console);
  }

  private int mergeForEngine(Query query, Console console) throws IOException {
    if (writing.format != null || writing.encoding != null || writing.crlf) {
      throw new WrongUsage("a .db book takes no --to, --output-encoding or --crlf");
    }
    EngineBook book = new EngineBook(depth);
    Output.Content content =
        out -> {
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
          refuseIfEmpty(book);
          Writer text = new BufferedWriter(new OutputStreamWriter(out, US_ASCII));
          book.write(text, minGames);
          text.flush();
        };
    int status = merge(query, book::add, content, console);
    // Without any game, nothing was asked to be written.
    refuseIfEmpty(book);
    return status;
  }

  private void refuseIfEmpty(EngineBook book) throws IOException {
    if (book.isEmpty(minGames)) {
      throw new IOException(output + " is not written, because it would hold no move");
    }
  }

  /** Hands each game to a book and, if there was any, writes the book's content. */
  private int merge(Query query, Consumer<GameRecord> book, Output.Content content, Console console)
      throws IOException {
    Batch batch = collection.batch(console, query);
    if (file() != null && batch.inputs().includes(Path.of(output))) {
      throw new IOException(output + " is an input, and would be replaced by less than it holds");
    }
    Job folding =
        new Job() {
          @Override
          public Output apply(ReadResult game, Place place) {
            return Output.of("", out -> {})
                .whenWritten(
                    () -> {
                      book.accept(game.record());
                      firstFormats.putIfAbsent(game.record().start().getClass(), game.format());
                    });
          }

          @Override
          public void foot(OutputStream out) throws IOException {
            content.writeTo(out);
          }
        };
    return Writing.run(
        folding, batch, Writing.destination(output, false, writing.force, console), console);
  }

  private @Nullable String file() {
    return output.equals("-") ? null : output;
  }

  /** CSA and USI have no variations, and so no room for a book. */
  private Format formatFor(GameRecord book) {
    if (!(book.start() instanceof Start.Shogi)) {
      return Format.SGF;
    }
    Format first = firstFormats.getOrDefault(Start.Shogi.class, Format.KIF);
    return first == Format.CSA || first == Format.USI ? Format.KIF : first;
  }

  private byte[] bytesOf(
      GameRecord book, Set<Loss> lostBefore, KifuWriter writer, Console console) {
    Set<Loss> losses = EnumSet.noneOf(Loss.class);
    losses.addAll(lostBefore);
    byte[] bytes = (file() == null ? writer : writer.forFileName(output)).toBytes(book, losses);

    if (!losses.isEmpty()) {
      console.note("kifu: note: " + WriteOptions.describe(writer.format(), losses));
    }
    return bytes;
  }
}
