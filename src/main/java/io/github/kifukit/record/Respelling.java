package io.github.kifukit.record;

import io.github.kifukit.game.Spelling;
import java.util.HashMap;
import java.util.Map;

/** Gives the analysis of a shogi record the spelling that the programs of another format read. */
final class Respelling {
  private Respelling() {}

  /** Returns the record itself where nothing has to change, and otherwise a copy for the writer. */
  static GameRecord of(GameRecord record, Spelling target, Runnable onLoss) {
    Spelling own = record.info().dialect().analysisSpelling();
    // The programs that read KI2 read KIF's lines in it.
    if (!(record.start() instanceof Start.Shogi)
        || own == target
        || (own == Spelling.KIF && target == Spelling.KI2)) {
      return record;
    }
    Map<Node, Annotations> changed = new HashMap<>();
    for (Walk walk = record.walk(); walk.hasNext(); ) {
      Node node = walk.next();
      if (NodeAnalysis.hasAnalysisLines(node)) {
        changed.put(node, walk.cursor().nodeAnalysis().respelled(target, onLoss));
      }
    }
    if (changed.isEmpty()) {
      return record;
    }
    Node root = record.root().copyTree();
    Walk copies = new Walk(root, null);
    for (Walk walk = record.walk(); walk.hasNext(); ) {
      Node node = walk.next();
      copies.next().annotate(changed.getOrDefault(node, node.annotations()));
    }
    return new GameRecord(
        record.info().with(record.info().headers(), root), root, record.warnings());
  }
}
