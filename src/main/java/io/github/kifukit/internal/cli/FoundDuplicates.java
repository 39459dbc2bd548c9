package io.github.kifukit.internal.cli;

import static java.util.stream.Collectors.joining;

import io.github.kifukit.ReadResult;
import io.github.kifukit.batch.Input;
import io.github.kifukit.internal.fields.Fields;
import io.github.kifukit.internal.text.Terminal;
import io.github.kifukit.search.Duplicates;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;

/** Lists the groups of games that have the same start and main line. */
final class FoundDuplicates implements Finding {
  record Name(String file, int game, boolean isOnlyGame, int annotations) {}

  private static final Fields<Name> NAME =
      new Fields<Name>()
          .with("file", Name::file)
          .with("game", Name::game)
          .with("annotations", Name::annotations);

  private static final Fields<List<Name>> GROUP =
      new Fields<List<Name>>()
          .with("games", group -> group.stream().map(NAME::of).toList())
          .with("holdsMost", group -> NAME.of(fullest(group)));

  private final Console console;
  private final boolean json;
  private final Duplicates<Name> duplicates = new Duplicates<>();

  FoundDuplicates(Console console, boolean json) {
    this.console = console;
    this.json = json;
  }

  @Override
  public Runnable examine(Input input, ReadResult game) {
    Name name =
        new Name(
            input.name(), game.number(), game.isOnlyGame(), Duplicates.annotations(game.record()));
    return () -> duplicates.add(game.record(), name);
  }

  @Override
  public void finish() {
    String gap = "";
    for (List<Name> group : duplicates.groups()) {
      console.print(json ? JsonLine.of(GROUP.of(group)) : gap + asLines(group));
      gap = "\n";
    }
  }

  /** Of games that hold equally much, returns the first. */
  private static Name fullest(List<Name> group) {
    return Collections.max(group, Comparator.comparingInt(Name::annotations));
  }

  private static String asLines(List<Name> group) {
    Name fullest = fullest(group);
    boolean differ = group.stream().anyMatch(name -> name.annotations < fullest.annotations);
    return group.stream()
        .map(
            name ->
                Terminal.printable(name.file)
                    + (name.isOnlyGame ? "" : " #" + name.game)
                    + (differ && name.equals(fullest) ? "  (holds most)" : ""))
        .collect(joining("\n", "", "\n"));
  }
}
