package io.github.kifukit.render;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.github.kifukit.ReadResult;
import io.github.kifukit.internal.fields.GameView;
import io.github.kifukit.internal.fields.template.Summary;
import java.io.IOException;
import java.io.OutputStream;
import java.net.URLEncoder;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;

/** The page that lists the games of a site, with a link to each. Not thread-safe. */
public final class SiteIndex {
  /** The name of its file, at the top of the site. */
  public static final String FILE = "index.html";

  /** What the index says of one game. It is far smaller than the record, and immutable. */
  public static final class Row {
    private final Summary summary;

    /** Sums up a game that was read from a file without an error. */
    public Row(String file, ReadResult game) {
      summary = Summary.of(new GameView(file, game));
    }
  }

  private final List<Summary> games = new ArrayList<>();

  /** Starts an index without games. */
  public SiteIndex() {}

  /** Adds all games of a page, in its order. Its path below the site has slashes: a/b.html. */
  public void add(String page, List<Row> rows) {
    String address = URLEncoder.encode(page, UTF_8).replace("+", "%20").replace("%2F", "/");
    for (int i = 0; i < rows.size(); i++) {
      games.add(rows.get(i).summary.at("./" + address, i + 1));
    }
  }

  /** Whether it lists no game. */
  public boolean isEmpty() {
    return games.isEmpty();
  }

  /** Gives {@code out} the HTML, in parts. */
  public void render(Consumer<String> out) {
    Template.ofResource("index").engine.run(Summary.list(games), out);
  }

  /** Writes the HTML to a stream, in UTF-8. */
  public void write(OutputStream out) throws IOException {
    Template.ofResource("index").engine.write(Summary.list(games), out);
  }
}
