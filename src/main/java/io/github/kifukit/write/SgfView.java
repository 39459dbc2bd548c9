package io.github.kifukit.write;

import static java.util.Objects.requireNonNull;

import io.github.kifukit.go.GoMove;
import io.github.kifukit.property.Property;
import io.github.kifukit.record.GameRecord;
import io.github.kifukit.record.Node;
import io.jstach.jstache.JStache;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A record as SGF. It makes one pass over the tree while the template runs. */
@JStache(path = "sgf")
public final class SgfView {
  /** A property with its values escaped. */
  record Escaped(String id, List<String> values) {}

  /** The node that the pass stands at. A template asks for each part twice, so they are fields. */
  final class Place implements Iterator<Place> {
    private Node node = record.root();
    private @Nullable Node following = record.root().next().orElse(null);
    private boolean opens;
    private @Nullable String plainMove;
    private List<Escaped> properties = List.of();
    private int closings;

    @Override
    public boolean hasNext() {
      return following != null;
    }

    @Override
    public Place next() {
      node = requireNonNull(following);
      following = node.next().orElse(null);
      opens = startsVariation(node);
      GoMove move = node.goMove().orElse(null);
      plainMove =
          move == null || node.isAnnotated() || node.time().isPresent() ? null : move.notation();
      if (plainMove == null) {
        properties = escaped(SgfProperties.of(record, node));
      }
      closings = 0;
      for (Node last = node;
          following == null && last != record.root();
          last = last.parent().orElseThrow()) {
        closings += startsVariation(last) ? 1 : 0;
        following = last.nextSibling().orElse(null);
      }
      return this;
    }

    boolean opens() {
      return opens;
    }

    /** Returns the whole node if it is a Go move and nothing else, as most are. */
    @Nullable String plainMove() {
      return plainMove;
    }

    List<Escaped> properties() {
      return properties;
    }

    boolean closes() {
      return closings > 0;
    }

    String closings() {
      return ")".repeat(closings);
    }
  }

  private final GameRecord record;
  private final List<Escaped> root;

  private SgfView(GameRecord record, String encoding) {
    this.record = record;
    root = root(record, encoding);
  }

  public static void write(GameRecord record, Target target, Appendable out) throws IOException {
    SgfViewRenderer.of().execute(new SgfView(record, target.encoding()), out);
  }

  private static boolean startsVariation(Node node) {
    return node.parent().orElseThrow().childCount() > 1;
  }

  List<Escaped> root() {
    return root;
  }

  /** CA goes right after GM and FF, so that a reader meets it before any text. */
  private static List<Escaped> root(GameRecord record, String encoding) {
    List<Property> properties = SgfProperties.of(record, record.root());
    properties.removeIf(property -> property.id().equals("CA"));
    int index = 0;
    while (index < properties.size()
        && (properties.get(index).id().equals("GM") || properties.get(index).id().equals("FF"))) {
      index++;
    }
    properties.add(index, Property.of("CA", encoding));
    return escaped(properties);
  }

  Iterable<Place> nodes() {
    return Place::new;
  }

  private static List<Escaped> escaped(List<Property> properties) {
    List<Escaped> escaped = new ArrayList<>(properties.size());
    for (Property property : properties) {
      List<String> values = property.values();
      String id = property.id();
      escaped.add(
          new Escaped(
              id,
              values.size() == 1
                  ? List.of(escape(id, values.get(0)))
                  : values.stream().map(value -> escape(id, value)).toList()));
    }
    return escaped;
  }

  private static String escape(String id, String value) {
    String text =
        value.indexOf('\\') < 0 && value.indexOf(']') < 0
            ? value
            : value.replace("\\", "\\\\").replace("]", "\\]");
    // In a composed value, only one colon separates the parts.
    int colon =
        switch (id) {
          case "LB", "FG" -> text.indexOf(':');
          case "AP" -> text.lastIndexOf(':');
          default -> -1;
        };
    if (colon < 0 || text.indexOf(':') == text.lastIndexOf(':')) {
      return text;
    }
    return text.substring(0, colon).replace(":", "\\:")
        + ":"
        + text.substring(colon + 1).replace(":", "\\:");
  }
}
