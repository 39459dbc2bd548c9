package io.github.kifukit.record.internal;

import static java.util.Objects.requireNonNull;

import io.github.kifukit.diagnostic.Diagnostic;
import io.github.kifukit.game.Move;
import io.github.kifukit.internal.dialect.analysis.Spelling;
import io.github.kifukit.record.Cursor;
import io.github.kifukit.record.GameRecord;
import io.github.kifukit.record.Node;
import io.github.kifukit.record.Start;
import io.github.kifukit.shogi.PositionView;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Lets the library's other packages reach what {@code record} does not make public. Java has no
 * access level for "this module only", so {@link GameRecord} hands over an implementation when it
 * is loaded.
 */
public abstract class RecordAccess {
  private static volatile @Nullable RecordAccess instance;

  /** For the one implementation. */
  protected RecordAccess() {}

  /** Called once, by {@link GameRecord}. */
  public static void install(RecordAccess access) {
    instance = access;
  }

  /** Returns the implementation. */
  public static RecordAccess get() {
    if (instance == null) {
      // Any use of the class loads it.
      GameRecord.go(1);
    }
    return requireNonNull(instance);
  }

  /** Starts a tree, for {@link TreeBuilder#of}. */
  protected abstract TreeBuilder newTree(Start start, Dialect dialect, @Nullable Move inRoot);

  /** Returns the same game with what its reader has warned of. */
  public abstract GameRecord withWarnings(GameRecord record, List<Diagnostic> warnings);

  /** Returns the dialect in which a record's text is spelled. */
  public abstract Dialect dialectOf(GameRecord record);

  /** For {@link Nodes#move}. */
  protected abstract @Nullable Move moveOf(Node node);

  /** For {@link Nodes#millis}. */
  protected abstract long millisOf(Node node);

  /** Returns a view of the shogi position that follows a cursor, and so costs no copy. */
  public abstract PositionView shogiBoard(Cursor cursor);

  /**
   * Returns a record whose analysis is spelled for a format; the same one if it is so already.
   * {@code onLoss} is told of text that the new spelling leaves out.
   */
  public abstract GameRecord respell(GameRecord record, Spelling target, Runnable onLoss);
}
