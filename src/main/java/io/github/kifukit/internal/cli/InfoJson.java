package io.github.kifukit.internal.cli;

import io.github.kifukit.ReadResult;
import io.github.kifukit.diagnostic.Diagnostic;
import io.github.kifukit.diagnostic.ReadException;
import io.github.kifukit.internal.fields.Fields;
import io.github.kifukit.internal.fields.GameView;
import io.github.kifukit.internal.fields.NodeView;
import io.github.kifukit.internal.fields.OpeningFields;
import io.github.kifukit.opening.Openings;
import org.jspecify.annotations.Nullable;

/** The line that {@code kifu info --json} prints for a game: the fields of its view. */
final class InfoJson {
  private record Failure(String file, int line, int column, String message) {}

  private static final Fields<Failure> ERROR =
      new Fields<Failure>()
          .with("line", Failure::line)
          .with("column", Failure::column)
          .with("message", Failure::message);

  private static final Fields<Failure> FAILURE =
      new Fields<Failure>().with("file", Failure::file).with("error", ERROR::of);

  private InfoJson() {}

  static Fields<GameView> fields(boolean withOpenings, boolean withNodes) {
    Fields<GameView> fields =
        withOpenings ? OpeningFields.addedTo(GameView.FIELDS, GameView::opening) : GameView.FIELDS;
    return withNodes
        ? fields.with("nodes", game -> game.nodes().stream().map(NodeView.FIELDS::of).toList())
        : fields;
  }

  static String of(
      String file, ReadResult game, Fields<GameView> fields, @Nullable Openings definitions) {
    if (game.isOk()) {
      GameView view = new GameView(file, game);
      return JsonLine.of(fields.of(definitions == null ? view : view.namedBy(definitions)));
    }
    Diagnostic error = new ReadException(game.diagnostics()).error();
    return JsonLine.of(
        FAILURE.of(new Failure(file, error.line(), error.column(), error.message())));
  }

  static String failure(String file, String message) {
    return JsonLine.of(FAILURE.of(new Failure(file, 1, 1, message)));
  }
}
