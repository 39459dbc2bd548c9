package io.github.kifukit.render;

import static java.util.Objects.requireNonNull;

import io.github.kifukit.ReadResult;
import io.github.kifukit.internal.fields.GameView;
import io.github.kifukit.internal.fields.template.Document;
import io.github.kifukit.internal.files.FileNames;
import io.github.kifukit.internal.text.Terminal;
import io.github.kifukit.record.GameRecord;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.OptionalInt;
import java.util.Set;
import java.util.StringJoiner;
import java.util.function.Consumer;

/**
 * A Mustache template that turns games into a page, a sheet to print, or any other text.
 *
 * <pre>{@code
 * String html = Template.builtIn("page").render(record);
 * String moves = Template.of("{{black}} {{#moves}}{{.}} {{/moves}}", Escaping.TEXT).render(record);
 * }</pre>
 *
 * <p>A template sees a read-only view of the games, and the partials in its own folder. It can call
 * no method and open no other file. Immutable and thread-safe.
 *
 * <p>A mistake throws {@link TemplateException}: one of syntax when the template is made, and the
 * name of a field that does not exist when a game first leads to it.
 */
public final class Template {
  /** The names of the built-in templates, which all write HTML. */
  public static final List<String> BUILT_IN = List.of("page", "figures", "problems");

  private final TemplateFiles files;
  private final Escaping escaping;
  private final OptionalInt movesPerFigure;
  final Engine engine;
  private final String home;

  private Template(TemplateFiles files, Escaping escaping) {
    this(files, escaping, OptionalInt.empty(), new Engine(files, escaping), "");
  }

  private Template(
      TemplateFiles files,
      Escaping escaping,
      OptionalInt movesPerFigure,
      Engine engine,
      String home) {
    this.files = files;
    this.movesPerFigure = movesPerFigure;
    this.escaping = escaping;
    this.engine = engine;
    this.home = home;
  }

  /**
   * Returns one of the {@link #BUILT_IN} templates.
   *
   * @throws IllegalArgumentException if there is none of that name
   */
  public static Template builtIn(String name) {
    if (!BUILT_IN.contains(name)) {
      throw new IllegalArgumentException(
          Terminal.quote(name) + " is none of the templates " + String.join(", ", BUILT_IN));
    }
    return ofResource(name);
  }

  static Template ofResource(String name) {
    String resource = name + ".html.mustache";
    TemplateText text = new TemplateText(resource, BuiltInText.of(resource));
    return new Template(new TemplateFiles(text, null), Escaping.HTML);
  }

  /**
   * Reads a template and its partials. Its name says how text is escaped: {@code post.md} and
   * {@code post.md.mustache} write Markdown. Where the name says nothing, one that starts with a
   * tag such as {@code <!doctype html>} writes HTML, and any other plain text.
   */
  public static Template read(Path file) throws IOException {
    TemplateText text = TemplateFiles.read(file);
    boolean startsWithTag = text.text().stripLeading().startsWith("<");
    try {
      return new Template(
          new TemplateFiles(text, file),
          Escaping.ofFileName(TemplateFiles.outputName(text.name()))
              .orElse(startsWithTag ? Escaping.HTML : Escaping.TEXT));
    } catch (UncheckedIOException e) {
      throw requireNonNull(e.getCause());
    }
  }

  /** Returns a template without partials. */
  public static Template of(String text, Escaping escaping) {
    return new Template(new TemplateFiles(new TemplateText("template", text), null), escaping);
  }

  /** Returns the same template with another escaping. */
  public Template withEscaping(Escaping other) {
    return other == escaping
        ? this
        : new Template(files, other, movesPerFigure, new Engine(files, other), home);
  }

  /**
   * Returns the same template with at most so many moves in a figure. Without it a figure has 50,
   * or as many as the record's {@code FG} gives it.
   *
   * @throws IllegalArgumentException if {@code moves} is less than 1
   */
  public Template withMovesPerFigure(int moves) {
    if (moves < 1) {
      throw new IllegalArgumentException("a figure needs at least 1 move, not " + moves);
    }
    return new Template(files, escaping, OptionalInt.of(moves), engine, home);
  }

  /** Returns the same template for a page of a site, whose {@link SiteIndex} has this address. */
  public Template withHome(String address) {
    return new Template(files, escaping, movesPerFigure, engine, address);
  }

  /** Whether the template uses the field {@code home}, and so expects a site to have an index. */
  public boolean linksHome() {
    return files.mentionsAnyOf(Set.of(Document.HOME));
  }

  /** Returns how text is escaped. */
  public Escaping escaping() {
    return escaping;
  }

  /** Returns the template's own text, to be copied and changed. */
  public String text() {
    return files.main.text();
  }

  /** Returns the files that the template and its partials were read from. */
  public List<Path> sources() {
    return files.paths();
  }

  /** Returns the extension for what the template writes, without its dot. */
  public String extension() {
    String own = FileNames.extension(TemplateFiles.outputName(files.main.name()));
    return own.isEmpty() ? escaping.extension() : own;
  }

  /**
   * Whether the template makes one document of several games, as it does if it goes through {@code
   * games}, {@code eachGame}, {@code contents} or {@code problems}. Any other is run once for each
   * game.
   */
  public boolean joinsGames() {
    return files.mentionsAnyOf(Document.COLLECTIONS);
  }

  /** Returns the text for one game. */
  public String render(GameRecord record) {
    return render(List.of(record));
  }

  /** Returns the text for several games, which is empty for none. */
  public String render(List<GameRecord> records) {
    StringJoiner text = new StringJoiner("");
    run(records.stream().map(GameView::new).toList(), text::add);
    return text.toString();
  }

  /**
   * Like {@link #render(List)}, for games that know their file, number, format and encoding.
   *
   * @param gamesByFile the games of each file, in the map's order
   * @throws io.github.kifukit.diagnostic.ReadException if a game could not be read
   */
  public String render(Map<String, List<ReadResult>> gamesByFile) {
    StringJoiner text = new StringJoiner("");
    render(gamesByFile, text::add);
    return text.toString();
  }

  /**
   * Like {@link #render(Map)}, for a text of any size: {@code out} gets it in parts as it is made.
   * A part is never empty, and ends where a line or one run of the template does.
   */
  public void render(Map<String, List<ReadResult>> gamesByFile, Consumer<String> out) {
    run(viewsOf(gamesByFile), out);
  }

  /** Like {@link #render(Map, Consumer)}, but writes UTF-8 to a stream, which is quicker. */
  public void write(Map<String, List<ReadResult>> gamesByFile, OutputStream out)
      throws IOException {
    for (List<GameView> some : runsOf(viewsOf(gamesByFile))) {
      engine.write(Document.of(some, movesPerFigure, home), out);
    }
  }

  private static List<GameView> viewsOf(Map<String, List<ReadResult>> gamesByFile) {
    List<GameView> games = new ArrayList<>();
    gamesByFile.forEach((file, read) -> read.forEach(game -> games.add(new GameView(file, game))));
    return games;
  }

  private void run(List<GameView> games, Consumer<String> out) {
    runsOf(games).forEach(some -> engine.run(Document.of(some, movesPerFigure, home), out));
  }

  /** Returns the games of each run of the template. */
  private List<List<GameView>> runsOf(List<GameView> games) {
    return joinsGames() && !games.isEmpty()
        ? List.of(games)
        : games.stream().map(List::of).toList();
  }
}
