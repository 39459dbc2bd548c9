package io.github.kifukit.internal.cli;

import io.github.kifukit.ReadResult;
import io.github.kifukit.batch.Input;
import io.github.kifukit.internal.fields.Fields;
import io.github.kifukit.internal.fields.GameView;
import io.github.kifukit.internal.fields.NodeView;
import io.github.kifukit.internal.fields.OpeningFields;
import io.github.kifukit.opening.Openings;
import org.jspecify.annotations.Nullable;

/** The line that {@code kifu info --json} prints for a game: the fields of its view. */
final class InfoJson implements Finding {
  private record Failure(String file, int line, int column, String message) {}

  private static final Fields<Failure> ERROR =
      new Fields<Failure>()
          .with("line", Failure::line)
          .with("column", Failure::column)
          .with("message", Failure::message);

  private static final Fields<Failure> FAILURE =
      new Fields<Failure>().with("file", Failure::file).with("error", ERROR::of);

  private final Console console;
  private final @Nullable Openings openings;
  private final Fields<GameView> fields;

  /** Without {@code openings}, no opening is named. */
  InfoJson(Console console, @Nullable Openings openings, boolean withNodes) {
    this.console = console;
    this.openings = openings;
    Fields<GameView> own =
        openings == null
            ? GameView.FIELDS
            : OpeningFields.addedTo(GameView.FIELDS, GameView::opening);
    fields =
        withNodes
            ? own.with("nodes", game -> game.nodes().stream().map(NodeView.FIELDS::of).toList())
            : own;
  }

  @Override
  public Runnable examine(Input input, ReadResult game) {
    GameView view = new GameView(input.name(), game);
    String line = JsonLine.of(fields.of(openings == null ? view : view.namedBy(openings)));
    return () -> console.print(line);
  }

  @Override
  public void failed(Input input, int line, int column, String message) {
    console.print(JsonLine.of(FAILURE.of(new Failure(input.name(), line, column, message))));
  }
}
