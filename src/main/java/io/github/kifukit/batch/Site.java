package io.github.kifukit.batch;

import io.github.kifukit.ReadResult;
import io.github.kifukit.render.SiteIndex;
import io.github.kifukit.render.Template;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** One run of a template into a folder, whose pages link to an index of their games. */
final class Site implements Job {
  private record Page(Input input, List<SiteIndex.Row> rows) {}

  private final Template template;
  private final Destination folder;
  private final Map<String, Page> pages = new LinkedHashMap<>();

  Site(Template template, Destination folder) {
    this.template = template;
    this.folder = folder;
  }

  @Override
  public Output apply(ReadResult game, Place place) {
    Output.Label label = Output.kept(template.extension()).label;
    String name = folder.nameFor(place, game.number(), label, game.record());
    SiteIndex.Row row = new SiteIndex.Row(place.input().name(), game);
    return renderingOf(name).apply(game, place).whenWritten(() -> list(place.input(), row));
  }

  @Override
  public void join(Map<String, List<ReadResult>> games, OutputStream out) throws IOException {
    renderingOf(folder.latestName()).join(games, out);
  }

  private Rendering renderingOf(String page) {
    int depth = -1;
    for (String step : page.split("/", -1)) {
      depth += step.equals("..") ? -1 : step.isEmpty() || step.equals(".") ? 0 : 1;
    }
    return Rendering.with(template.withHome("../".repeat(Math.max(0, depth)) + SiteIndex.FILE));
  }

  /** The name of a page that could not be written is free for another input. */
  private void list(Input input, SiteIndex.Row row) {
    pages
        .compute(
            folder.latestName(),
            (name, page) ->
                page != null && page.input.equals(input)
                    ? page
                    : new Page(input, new ArrayList<>()))
        .rows
        .add(row);
  }

  @Override
  public List<Path> sources() {
    return template.sources();
  }

  @Override
  public void run(Batch batch, Destination destination, Batch.Listener<Outcome> listener)
      throws IOException {
    try (destination) {
      destination.reserve(SiteIndex.FILE);
      new Delivery(this, batch, destination, listener).run();
      SiteIndex index = new SiteIndex();
      pages.keySet().removeIf(name -> !destination.hasWritten(name));
      pages.forEach((name, page) -> index.add(name, page.rows));
      if (!index.isEmpty()) {
        destination.writeReserved(SiteIndex.FILE, index::write);
      }
    }
  }
}
