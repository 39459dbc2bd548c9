package io.github.kifukit.internal.cli;

import io.github.kifukit.edit.Edit;
import io.github.kifukit.edit.Part;
import io.github.kifukit.go.Symmetry;
import io.github.kifukit.opening.Openings;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Supplier;
import picocli.CommandLine.Option;

/** The options of {@code convert} that change each game. */
final class EditOptions {
  @Option(
      names = "--clean",
      description =
          "Write the standard spelling of all that is understood, such as komi and result.")
  boolean clean;

  @Option(
      names = "--set",
      paramLabel = "HEADER=TEXT",
      description = "Set a header, such as event=Meijin or KM=6.5.")
  Map<String, String> headers = new LinkedHashMap<>();

  @Option(names = "--remove", paramLabel = "HEADER", description = "Remove a header.")
  List<String> removed = new ArrayList<>();

  @Option(names = "--rename", paramLabel = "OLD=NEW", description = "Rename a player.")
  Map<String, String> names = new LinkedHashMap<>();

  @Option(
      names = "--strip",
      paramLabel = "PART",
      split = ",",
      description = "Remove comments, analysis, clocks, markup or variations.")
  Set<Part> parts = EnumSet.noneOf(Part.class);

  @Option(names = "--main-line", description = "Drop the variations.")
  boolean mainLine;

  @Option(
      names = "--rotate",
      paramLabel = "DEGREES",
      description = "Go: turn the board clockwise by 90, 180 or 270.")
  int degrees;

  @Option(names = "--mirror", description = "Go: let left and right change places, after any turn.")
  boolean mirror;

  @Option(names = "--swap-colors", description = "Go: let black and white change places.")
  boolean swapColors;

  @Option(names = "--fill-opening", description = "Name the opening where that header is empty.")
  boolean fillOpening;

  /** Returns the edits in the order in which they are made. */
  List<Edit> edits(Supplier<Openings> openings) {
    List<Edit> edits = new ArrayList<>();
    if (mainLine) {
      edits.add(Edit.strip(Set.of(Part.VARIATIONS)));
    }
    if (!parts.isEmpty()) {
      edits.add(Edit.strip(parts));
    }
    if (clean) {
      edits.add(Edit.clean());
    }
    if (degrees != 0) {
      edits.add(Edit.turn(rotation()));
    }
    if (mirror) {
      edits.add(Edit.turn(Symmetry.MIRROR));
    }
    if (swapColors) {
      edits.add(Edit.swapColors());
    }
    names.forEach((old, name) -> edits.add(Edit.renamePlayer(old, name)));
    removed.forEach(header -> edits.add(Edit.removeHeader(header)));
    headers.forEach(
        (header, text) -> edits.add(Action.fromUser(() -> Edit.setHeader(header, text))));
    if (fillOpening) {
      edits.add(openings.get().fillingHeader());
    }
    return edits;
  }

  private Symmetry rotation() {
    return switch (degrees) {
      case 90 -> Symmetry.CLOCKWISE;
      case 180 -> Symmetry.HALF_TURN;
      case 270, -90 -> Symmetry.COUNTERCLOCKWISE;
      default -> throw new Action.WrongUsage("--rotate takes 90, 180 or 270");
    };
  }
}
