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

  private Site(Template template, Destination folder) {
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

  /** Writes the pages and then their index, and closes the folder. */
  static void publish(
      Template template, Batch batch, Destination folder, Batch.Listener<Outcome> listener)
      throws IOException {
    try (folder) {
      folder.reserve(SiteIndex.FILE);
      Site site = new Site(template, folder);
      new Delivery(site, batch, folder, listener).run();
      site.writeIndex();
    }
  }

  private void writeIndex() throws IOException {
    SiteIndex index = new SiteIndex();
    pages.keySet().removeIf(name -> !folder.hasWritten(name));
    pages.forEach((name, page) -> index.add(name, page.rows));
    if (!index.isEmpty()) {
      folder.writeReserved(SiteIndex.FILE, index::write);
    }
  }
}
