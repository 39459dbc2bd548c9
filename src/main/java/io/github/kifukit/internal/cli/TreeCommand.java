package io.github.kifukit.internal.cli;

import io.github.kifukit.GrammarView;
import io.github.kifukit.KifuReader;
import io.github.kifukit.batch.Input;
import io.github.kifukit.batch.Inputs;
import io.github.kifukit.internal.text.Terminal;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
    description = "Print a file's parse tree, as the grammar sees it.",
    footer = {
      "",
      "Examples:",
      "  kifu tree game.kif",
      "  kifu tree game.sgf --dot | dot -Tpng > tree.png"
    })
final class TreeCommand implements Action {
  /** Deeper levels are numbered instead, or the blanks would grow with the square of the depth. */
  private static final int DEEPEST_INDENT = 40;

  @Parameters(paramLabel = "FILE", description = "A record, or - for stdin.")
  String path = "";

  @Option(
      names = "--tokens",
      description = "Print the tokens, with their positions and lexer modes.")
  boolean tokens;

  @Option(names = "--dot", description = "Print the tree for Graphviz.")
  boolean dot;

  @Mixin final ReadOptions reading = new ReadOptions();
  @Mixin final HelpOption help = new HelpOption();

  private int printed;

  @Override
  public int run(Console console) {
    if (tokens && dot) {
      throw new WrongUsage("--dot draws the tree, so it does not go with --tokens");
    }
    KifuReader reader = reading.reader();
    Inputs inputs = ReadOptions.inputs(path, console);
    if (inputs.holdsSeveralFiles()) {
      throw new WrongUsage(path + " holds several files; name one");
    }
    Input input = inputs.iterator().next();
    try (InputStream in = input.open();
        Tally tally = new Tally(console, inputs)) {
      byte[] bytes = in.readNBytes((reading.maxSize << 20) + 1);
      print(reader.grammarView(new ByteArrayInputStream(bytes), input.name()), console);
      console.flush();
      reader
          .games(new ByteArrayInputStream(bytes), input.name())
          .forEach(game -> tally.report(game.isOk(), game.diagnostics()));
      return tally.status();
    } catch (IOException e) {
      console.note(Failures.line(input, e));
      return Main.FAILED;
    }
  }

  private void print(GrammarView view, Console console) {
    if (tokens) {
      view.tokens(
          word ->
              console.print(
                  String.format(
                      Locale.ROOT,
                      "%-8s %-13s %-14s %s\n",
                      word.line() + ":" + word.column(),
                      word.mode(),
                      word.name(),
                      quoted(word.text()))));
    } else if (dot) {
      List<Integer> ancestors = new ArrayList<>();
      console.print("digraph tree {\n  ordering=out;\n");
      view.tree(branch -> console.print(asDot(branch, ancestors)));
      console.print("}\n");
    } else {
      view.tree(branch -> console.print(indent(branch.depth()) + label(branch) + "\n"));
    }
  }

  private static String indent(int depth) {
    return "  ".repeat(Math.min(depth, DEEPEST_INDENT))
        + (depth > DEEPEST_INDENT ? "[" + depth + "] " : "");
  }

  private static String label(GrammarView.Branch branch) {
    String text = branch.text();
    return branch.name()
        + (text == null || text.isEmpty() ? "" : " " + quoted(text))
        + (branch.isError() ? "  <- error" : "");
  }

  private String asDot(GrammarView.Branch branch, List<Integer> ancestors) {
    int id = printed++;
    ancestors.subList(branch.depth(), ancestors.size()).clear();
    String edge =
        ancestors.isEmpty()
            ? ""
            : "  n" + ancestors.get(ancestors.size() - 1) + " -> n" + id + ";\n";
    ancestors.add(id);
    String style =
        (branch.text() == null ? "" : ", shape=box") + (branch.isError() ? ", color=red" : "");
    return "  n"
        + id
        + " [label="
        + quoted(label(branch).replace("&", "&amp;"))
        + style
        + "];\n"
        + edge;
  }

  private static String quoted(String text) {
    return '"'
        + Terminal.printable(
            text.replace("\\", "\\\\")
                .replace("\"", "\\\"")
                .replace("\n", "\\n")
                .replace("\r", "\\r"))
        + '"';
  }
}
