package io.github.kifukit.batch;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import io.github.kifukit.ReadResult;
import io.github.kifukit.diagnostic.Diagnostic;
import io.github.kifukit.render.Template;
import io.github.kifukit.render.TemplateException;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * Runs a template on every game of a batch, and writes UTF-8. The games that a template {@link
 * Template#joinsGames joins} into one document are all in memory until it is written; its text is
 * not.
 *
 * <p>A mistake in the template ends the run with {@link TemplateException}.
 */
public final class Rendering {
  /**
   * How one game went.
   *
   * @param isRendered false if it could not be read
   * @param diagnostics what was found in reading it
   */
  public record Outcome(boolean isRendered, List<Diagnostic> diagnostics) {}

  /** A game, and what the template made of it if that does not depend on other games. */
  private record Piece(
      ReadResult game, @Nullable String text, @Nullable TemplateException mistake) {}

  private final Template template;

  private Rendering(Template template) {
    this.template = template;
  }

  /** Returns the rendering with a template. */
  public static Rendering with(Template template) {
    return new Rendering(template);
  }

  /** Writes all games to a stream, which stays open. */
  public void toStream(Batch batch, OutputStream out, Batch.Listener<Outcome> listener)
      throws IOException {
    Collector all = new Collector((input, text) -> write(text, out), listener);
    try {
      batch.run((input, game) -> piece(input, game, !template.joinsGames()), all);
      all.writeWaitingGames(text -> write(text, out));
    } catch (UncheckedIOException e) {
      throw requireNonNull(e.getCause());
    }
  }

  private static void write(String text, OutputStream out) {
    try {
      out.write(text.getBytes(UTF_8));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /**
   * Writes a file for each input below a folder, mirroring the folders and archives it came from.
   * No input is replaced.
   */
  public void toFolder(
      Batch batch, Path folder, boolean overwrite, Batch.Listener<Outcome> listener)
      throws IOException {
    OutputFiles files = new OutputFiles(overwrite);
    files.protect(batch.inputs());
    try (RenderedFiles rendered = new RenderedFiles(folder, template.extension(), files)) {
      batch.run(
          (input, game) -> piece(input, game, !template.joinsGames() || game.isOnlyGame()),
          new Collector(rendered::write, listener) {
            @Override
            public void finished(Input input) throws IOException {
              writeWaitingGames(text -> rendered.write(input, text));
              try {
                rendered.finishInput();
              } catch (IOException e) {
                failed(input, e);
              }
              super.finished(input);
            }
          });
    }
  }

  /** A mistake goes to the calling thread, since a worker would take it for one input's failure. */
  private Piece piece(Input input, ReadResult game, boolean standsAlone) {
    if (!game.isOk() || !standsAlone) {
      return new Piece(game, null, null);
    }
    try {
      return new Piece(game, template.render(Map.of(input.name(), List.of(game))), null);
    } catch (TemplateException mistake) {
      return new Piece(game, null, mistake);
    }
  }

  /** Writes the games that have their text, and keeps the others for one document. */
  private class Collector extends ForwardingListener<Piece> {
    private final BiConsumer<Input, String> output;
    private final Batch.Listener<Outcome> listener;
    private final Map<String, List<ReadResult>> waiting = new LinkedHashMap<>();

    Collector(BiConsumer<Input, String> output, Batch.Listener<Outcome> listener) {
      super(listener);
      this.output = output;
      this.listener = listener;
    }

    @Override
    public void game(Input input, Piece piece) throws IOException {
      if (piece.mistake != null) {
        throw piece.mistake;
      }
      if (piece.text != null) {
        output.accept(input, piece.text);
      } else if (piece.game.isOk()) {
        waiting.computeIfAbsent(input.name(), unused -> new ArrayList<>()).add(piece.game);
      }
      listener.game(input, new Outcome(piece.game.isOk(), piece.game.diagnostics()));
    }

    void writeWaitingGames(Consumer<String> out) {
      template.render(waiting, out);
      waiting.clear();
    }
  }
}
