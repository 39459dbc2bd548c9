package io.github.kifukit.internal.cli;

import io.github.kifukit.batch.Batch;
import io.github.kifukit.batch.Rendering;
import io.github.kifukit.internal.files.FileNames;
import io.github.kifukit.internal.text.Terminal;
import io.github.kifukit.render.Escaping;
import io.github.kifukit.render.Template;
import io.github.kifukit.render.TemplateException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
    description = "Publish games: as a web page, as figures to print, or with your own template.",
    footer = {
      "",
      "Examples:",
      "  kifu render game.kif -o game.html",
      "  kifu render problems/ --template problems -o sheet.html",
      "  kifu render --print page > mine.html.mustache",
      "  kifu render games/ --template mine.html.mustache -o site/"
    })
final class RenderCommand implements Action {
  @Option(
      names = "--template",
      paramLabel = "NAME|FILE",
      description = "page (the default), figures, problems, or a Mustache file.")
  String template = "page";

  @Option(
      names = "-o",
      paramLabel = "FILE|DIR",
      description =
          "Write here instead of to stdout. A folder gets a file for each input, and pages get an index.")
  String output = "-";

  @Option(
      names = "--figure-moves",
      paramLabel = "N",
      description = "At most N moves in a figure of Go. The default is 50, or what FG says.")
  @Nullable Integer figureMoves;

  @Option(names = "--force", description = "Overwrite files that exist.")
  boolean force;

  // As an option for help, it needs no PATH beside it.
  @Option(
      names = "--print",
      paramLabel = "NAME",
      help = true,
      description = "Print a built-in template, to be changed.")
  @Nullable String print;

  @Mixin final CollectionOptions collection = new CollectionOptions();
  @Mixin final HelpOption help = new HelpOption();

  @Override
  public int run(Console console) throws IOException {
    String printed = print;
    if (printed != null) {
      if (!collection.paths.isEmpty() || !output.equals("-")) {
        throw new WrongUsage("--print takes no records and no -o");
      }
      console.print(Action.fromUser(() -> Template.builtIn(printed)).text());
      return Main.DONE;
    }
    try {
      return render(withFigureMoves(template()), collection.batch(console), console);
    } catch (TemplateException e) {
      console.note(e.error().render());
      return Main.FAILED;
    }
  }

  private Template withFigureMoves(Template chosen) {
    Integer moves = figureMoves;
    return moves == null ? chosen : Action.fromUser(() -> chosen.withMovesPerFigure(moves));
  }

  private Template template() throws IOException {
    if (Template.BUILT_IN.contains(template)) {
      return Template.builtIn(template);
    }
    if (!Files.exists(Path.of(template))) {
      throw new WrongUsage(
          Terminal.quote(template)
              + " is no file, and none of the templates "
              + String.join(", ", Template.BUILT_IN));
    }
    return Template.read(Path.of(template));
  }

  private int render(Template chosen, Batch batch, Console console) throws IOException {
    boolean isFolder = Writing.isFolder(output, batch.inputs().isCollection());
    Template suited = isFolder || output.equals("-") ? chosen : suitedToOutput(chosen);
    return Writing.run(
        Rendering.with(suited),
        batch,
        Writing.destination(output, isFolder, force, console),
        console);
  }

  /** The output's extension chooses the escaping, except that .txt takes no escaping away. */
  private Template suitedToOutput(Template chosen) {
    Escaping named = Escaping.ofFileName(output).filter(any -> any != Escaping.TEXT).orElse(null);
    if (Template.BUILT_IN.contains(template)
        && !FileNames.extension(output).matches("html?|txt|")) {
      throw new WrongUsage("the template " + template + " writes HTML, so -o must end in .html");
    }
    return named == null ? chosen : chosen.withEscaping(named);
  }
}
