package io.github.kifukit.batch;

import io.github.kifukit.ReadResult;
import io.github.kifukit.render.Template;
import io.github.kifukit.render.TemplateException;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;

/**
 * The job of running a template on every game. It writes UTF-8. The games that a template {@link
 * Template#joinsGames joins} into one document are all in memory until it is written; its text is
 * not.
 *
 * <p>Where a collection goes to a folder and the template {@link Template#linksHome links home},
 * the folder also gets {@code index.html}, a list of the games that were written.
 *
 * <p>A mistake in the template ends the run with {@link TemplateException}.
 */
public final class Rendering implements Job {
  private final Template template;

  private Rendering(Template template) {
    this.template = template;
  }

  /** Returns the rendering with a template. */
  public static Rendering with(Template template) {
    return new Rendering(template);
  }

  @Override
  public Output apply(ReadResult game, Place place) {
    return template.joinsGames() && !(place.isInFolder() && place.isAlone())
        ? Output.kept(template.extension())
        : Output.of(
            template.extension(), out -> join(Map.of(place.input().name(), List.of(game)), out));
  }

  @Override
  public void join(Map<String, List<ReadResult>> games, OutputStream out) throws IOException {
    template.write(games, out);
  }

  @Override
  public void run(Batch batch, Destination destination, Batch.Listener<Outcome> listener)
      throws IOException {
    if (template.linksHome() && destination.isFolder() && batch.inputs().isCollection()) {
      Site.publish(template, batch, destination, listener);
    } else {
      Job.super.run(batch, destination, listener);
    }
  }

  @Override
  public List<Path> sources() {
    return template.sources();
  }
}
