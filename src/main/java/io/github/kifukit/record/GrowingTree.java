package io.github.kifukit.record;

import io.github.kifukit.diagnostic.Diagnostic;
import io.github.kifukit.game.Move;
import io.github.kifukit.internal.dialect.analysis.Spelling;
import io.github.kifukit.property.Property;
import io.github.kifukit.record.internal.Dialect;
import io.github.kifukit.record.internal.RecordAccess;
import io.github.kifukit.record.internal.TreeBuilder;
import io.github.kifukit.shogi.PositionView;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The tree of a game that is being read. */
final class GrowingTree implements TreeBuilder {
  /** The way in for the library's other packages. */
  static final class Access extends RecordAccess {
    @Override
    protected TreeBuilder newTree(Start start, Dialect dialect, @Nullable Move inRoot) {
      return new GrowingTree(start, dialect, inRoot);
    }

    @Override
    public GameRecord withWarnings(GameRecord record, List<Diagnostic> warnings) {
      return new GameRecord(record.info(), record.root(), warnings);
    }

    @Override
    public GameRecord respell(GameRecord record, Spelling target, Runnable onLoss) {
      return Respelling.of(record, target, onLoss);
    }

    @Override
    public Dialect dialectOf(GameRecord record) {
      return record.info().dialect();
    }

    @Override
    protected @Nullable Move moveOf(Node node) {
      return node.move;
    }

    @Override
    protected long millisOf(Node node) {
      return node.millis;
    }

    @Override
    public PositionView shogiBoard(Cursor cursor) {
      return cursor.shogiBoard();
    }
  }

  private final Start start;
  private final Dialect dialect;
  private final Node root;
  private final Cursor cursor;

  GrowingTree(Start start, Dialect dialect, @Nullable Move inRoot) {
    this.start = start;
    this.dialect = dialect;
    this.root = new Node(null, inRoot, null);
    this.cursor = new Cursor(start, () -> new GameInfo(start, dialect, List.of(), root), root);
  }

  @Override
  public Node node() {
    return cursor.node();
  }

  @Override
  public int ply() {
    return cursor.ply();
  }

  @Override
  public PositionView shogiPosition() {
    return cursor.shogiBoard();
  }

  @Override
  public Node add(Move move) {
    return cursor.extend(move, null);
  }

  @Override
  public Node addEmpty() {
    return cursor.extend(null, null);
  }

  @Override
  public Node addEnding(Ending ending) {
    return cursor.extend(null, ending);
  }

  @Override
  public boolean back() {
    return cursor.back();
  }

  @Override
  public void goTo(Node node) {
    cursor.goTo(node);
  }

  @Override
  public void promote(Node node) {
    if (node.parent != null) {
      node.parent.moveChild(node.index(), 0);
    }
  }

  @Override
  public void comment(Node node, Comment comment) {
    node.annotate(node.annotations().withComment(comment));
  }

  @Override
  public void time(Node node, long millis) {
    node.millis = millis;
  }

  @Override
  public void evaluation(Node node, int value) {
    node.annotate(node.annotations().withEvaluation(value));
  }

  @Override
  public void bookmarks(Node node, List<String> names) {
    node.annotate(node.annotations().withBookmarks(names));
  }

  @Override
  public void properties(Node node, List<Property> properties) {
    node.annotate(node.annotations().withProperties(properties));
  }

  @Override
  public GameRecord build(List<Header> headers) {
    return new GameRecord(new GameInfo(start, dialect, headers, root), root, List.of());
  }
}
