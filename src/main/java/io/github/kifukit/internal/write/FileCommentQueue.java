package io.github.kifukit.internal.write;

import io.github.kifukit.diagnostic.Loss;
import io.github.kifukit.internal.dialect.FileComments;
import io.github.kifukit.record.GameRecord;
import io.github.kifukit.record.Header;
import java.util.ArrayList;
import java.util.List;
import java.util.NavigableMap;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** The file comments that a writer has still to write, by the number of nodes before each. */
public final class FileCommentQueue {
  private final NavigableMap<Integer, List<String>> byPlace = new TreeMap<>();

  /** Takes the lines of one kind, and reports all that the target cannot hold as lost. */
  public FileCommentQueue(GameRecord record, FileComments kind, Target target) {
    for (Header header : record.info().headers()) {
      Integer place = FileComments.placeOf(header).orElse(null);
      if (place == null) {
        continue;
      }
      String text = header.value();
      if (kind.includes(header) && kind.allows(text) && target.canEncode(text)) {
        byPlace.computeIfAbsent(place, unused -> new ArrayList<>()).add(text);
      } else {
        target.loseIf(true, Loss.FILE_COMMENTS);
      }
    }
  }

  /** Whether a line is to be written once so many nodes have been. */
  public boolean isDue(int nodes) {
    return !byPlace.isEmpty() && byPlace.firstKey() <= nodes;
  }

  /**
   * Removes and returns the lines that are due after so many nodes; null if there are none. After
   * the last node all are due, because an edit may have removed the nodes that they followed.
   */
  public @Nullable List<String> takeAfter(int nodesWritten, boolean isLast) {
    int nodes = isLast ? Integer.MAX_VALUE : nodesWritten;
    if (!isDue(nodes)) {
      return null;
    }
    List<String> lines = new ArrayList<>();
    while (isDue(nodes)) {
      lines.addAll(byPlace.pollFirstEntry().getValue());
    }
    return lines;
  }
}
