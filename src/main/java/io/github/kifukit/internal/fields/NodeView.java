package io.github.kifukit.internal.fields;

import io.github.kifukit.Format;
import io.github.kifukit.game.Analysis;
import io.github.kifukit.game.Move;
import io.github.kifukit.internal.write.sgf.SgfNode;
import io.github.kifukit.record.Comment;
import io.github.kifukit.record.Ending;
import io.github.kifukit.record.Node;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** A node, with its place among the {@link GameView#nodes} of its game. */
public final class NodeView {
  private static final Fields<Analysis.Mate> MATE =
      new Fields<Analysis.Mate>()
          .with("winner", Analysis.Mate::winner)
          .with("in", Analysis.Mate::moves);

  /** The fields of one search. */
  public static final Fields<Analysis> ANALYSIS =
      new Fields<Analysis>()
          .with("score", Analysis::score)
          .with("mate", search -> search.mate().map(MATE::of))
          .with("winRate", Analysis::winRate)
          .with("lead", Analysis::lead)
          .with("depth", Analysis::depth)
          .with("nodes", Analysis::nodes)
          .with("engine", Analysis::engine)
          .with("pv", search -> unlessEmpty(search.line().stream().map(Move::notation).toList()));

  /** The fields of a node in {@code kifu info --json --nodes}. */
  public static final Fields<NodeView> FIELDS =
      new Fields<NodeView>()
          .with("parent", view -> view.parent().map(NodeView::index))
          .with("move", view -> view.node.move().map(Move::notation))
          .with("ending", view -> view.node.ending().map(Ending::kind))
          .with("comment", view -> view.node.comment().map(Comment::text))
          .with("ms", view -> view.node.time().map(Duration::toMillis))
          .with("eval", view -> view.node.evaluation())
          .with("analysis", view -> unlessEmpty(ANALYSIS.ofEach(view.analysis())))
          .with("bookmark", view -> view.node.bookmarks().stream().findFirst())
          .with("properties", NodeView::sgfProperties);

  private final GameView game;
  private final Node node;
  private final int index;
  private final @Nullable NodeView parent;

  NodeView(GameView game, Node node, int index, @Nullable NodeView parent) {
    this.game = game;
    this.node = node;
    this.index = index;
    this.parent = parent;
  }

  public GameView game() {
    return game;
  }

  public Node node() {
    return node;
  }

  public int index() {
    return index;
  }

  public Optional<NodeView> parent() {
    return Optional.ofNullable(parent);
  }

  /** Returns what engines found here, the best first. */
  public List<Analysis> analysis() {
    return node.isAnnotated() ? game.analysisAt(node) : List.of();
  }

  private static @Nullable List<?> unlessEmpty(List<?> values) {
    return values.isEmpty() ? null : values;
  }

  private @Nullable Map<String, List<String>> sgfProperties() {
    return game.format().equals(Optional.of(Format.SGF))
        ? SgfNode.valuesById(game.record(), node)
        : null;
  }
}
