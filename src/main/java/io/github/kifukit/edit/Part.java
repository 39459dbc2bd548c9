package io.github.kifukit.edit;

/** What {@link Edit#strip} can remove from a record. */
public enum Part {
  /** What people wrote: comments, bookmarks, names of nodes, and verdicts such as "bad move". */
  COMMENTS,
  /** What engines wrote: evaluations and their lines. */
  ANALYSIS,
  /** The time that moves took, and the time that was left. The time control stays. */
  CLOCKS,
  /** What is drawn on a Go board: marks, labels, arrows, territory, dimming and views. */
  MARKUP,
  /** All but the main line. */
  VARIATIONS
}
