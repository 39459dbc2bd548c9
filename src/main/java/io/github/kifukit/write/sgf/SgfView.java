package io.github.kifukit.write.sgf;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.github.kifukit.go.GoMove;
import io.github.kifukit.record.GameRecord;
import io.github.kifukit.record.Node;
import io.github.kifukit.write.Passes;
import io.github.kifukit.write.Target;
import io.jstach.jstache.JStache;
import java.io.IOException;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Iterator;
import org.jspecify.annotations.Nullable;

/**
 * A record as SGF: the line that one pass over the tree has reached, while the template runs. A
 * line is a run of bare moves, then at most one node that is more than that.
 */
@JStache(path = "sgf/sgf")
public final class SgfView {
  private static final int MOVES_A_LINE = 12;

  private final GameRecord record;
  private final String encoding;
  private final boolean isUtf8;

  /** The first nodes of the variations that the pass is inside. */
  private final Deque<Node> open = new ArrayDeque<>();

  private @Nullable Node next;
  private boolean nextOpens = true;

  private boolean opens;
  private final String[] bareMoves = new String[MOVES_A_LINE];
  private int bareCount;
  private boolean endsInNode;
  private String move = "";
  private final SgfValues values = new SgfValues();
  private final Value value = new Value();
  private int closings;

  private SgfView(GameRecord record, String encoding) {
    this.record = record;
    this.encoding = encoding;
    isUtf8 = encoding.equals(UTF_8.name());
    next = record.root();
  }

  public static void write(GameRecord record, Target target, Appendable out) throws IOException {
    SgfViewRenderer.of().execute(new SgfView(record, target.encoding()), out);
  }

  Iterable<SgfView> lines() {
    return Passes.over(this, this::nextLine);
  }

  private boolean nextLine() {
    Node node = next;
    if (node == null) {
      return false;
    }
    opens = nextOpens;
    if (opens) {
      open.push(node);
    }
    int count = 0;
    boolean isBare = node != record.root();
    while (isBare) {
      // Most nodes are a Go move and nothing else, and its notation is SGF as it stands.
      if (!(node.moveOrNull() instanceof GoMove go)
          || node.isAnnotated()
          || node.millis() != Node.NO_TIME) {
        isBare = false;
        break;
      }
      bareMoves[count++] = go.notation();
      if (count == MOVES_A_LINE || node.childCount() != 1) {
        break;
      }
      node = node.child(0);
    }
    bareCount = count;
    endsInNode = !isBare;
    if (endsInNode) {
      describe(node);
    }
    goOnAfter(node);
    return true;
  }

  private void describe(Node node) {
    values.clear();
    move = "";
    if (node == record.root()) {
      SgfRoot.addHeaders(record, encoding, values);
      values.addMove(node);
    } else if (node.moveOrNull() instanceof GoMove go
        && !SgfValues.spellsOut(node, go.color().letter())) {
      move = go.notation();
    } else {
      values.addMove(node);
    }
    values.addAnnotations(node);
  }

  private void goOnAfter(Node node) {
    nextOpens = node.childCount() != 1;
    next = node.childCount() > 0 ? node.child(0) : null;
    for (closings = 0; next == null && !open.isEmpty(); closings++) {
      next = open.pop().nextSibling().orElse(null);
    }
  }

  boolean opens() {
    return opens;
  }

  Iterable<String> bareMoves() {
    return () ->
        new Iterator<>() {
          private int index;

          @Override
          public boolean hasNext() {
            return index < bareCount;
          }

          @Override
          public String next() {
            return bareMoves[index++];
          }
        };
  }

  boolean endsInNode() {
    return endsInNode;
  }

  /** Returns the move of the node that ends the line, if it is one of Go. */
  String move() {
    return move;
  }

  Iterable<Value> values() {
    return value;
  }

  boolean closes() {
    return closings > 0;
  }

  String closings() {
    return ")".repeat(closings);
  }

  /** The value that the template is writing. */
  final class Value implements Iterable<Value> {
    private int index;
    private String property = "";

    @Override
    public Iterator<Value> iterator() {
      index = -1;
      return new Iterator<>() {
        @Override
        public boolean hasNext() {
          return index + 1 < values.size();
        }

        @Override
        public Value next() {
          index++;
          return Value.this;
        }
      };
    }

    /** Returns the id, which only the first value of a property has before it. */
    String id() {
      return values.id(index);
    }

    String text() {
      String plain = values.value(index);
      property = id().isEmpty() ? property : id();
      String text = isHarmless(plain) ? plain : escape(property, plain);
      // After a character whose second byte is ], a bare [ could pass for the start of a value.
      return isUtf8 ? text : text.replace("[", "\\[");
    }
  }

  /** Most values are a few characters, for which one pass is quicker than three searches. */
  private static boolean isHarmless(String value) {
    if (value.length() > 16) {
      return false;
    }
    for (int i = 0; i < value.length(); i++) {
      char c = value.charAt(i);
      if (c == ']' || c == '\\' || c == ':') {
        return false;
      }
    }
    return true;
  }

  private static String escape(String id, String value) {
    String text = value.indexOf('\\') < 0 ? value : value.replace("\\", "\\\\");
    text = text.indexOf(']') < 0 ? text : text.replace("]", "\\]");
    // In a composed value, only one colon separates the parts.
    int colon =
        switch (id) {
          case "LB", "FG" -> text.indexOf(':');
          case "AP" -> text.lastIndexOf(':');
          default -> -1;
        };
    return colon < 0 || text.indexOf(':') == text.lastIndexOf(':')
        ? text
        : text.substring(0, colon).replace(":", "\\:")
            + ":"
            + text.substring(colon + 1).replace(":", "\\:");
  }
}
