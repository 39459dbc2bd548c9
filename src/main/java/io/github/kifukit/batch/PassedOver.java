package io.github.kifukit.batch;

import io.github.kifukit.Format;
import io.github.kifukit.internal.files.Archive;
import io.github.kifukit.internal.files.Compression;
import io.github.kifukit.internal.files.FileNames;
import java.util.Collections;
import java.util.SortedMap;
import java.util.TreeMap;

/** Decides which files of a folder or an archive are read, and counts the others by kind. */
final class PassedOver {
  private final SortedMap<String, Integer> counts = new TreeMap<>();

  /** Whether a name is that of a record or an archive. If not, the file is counted. */
  boolean admits(String name) {
    String unpacked = Compression.unpackedName(name);
    if (FileNames.isHidden(name)) {
      add("hidden");
    } else if (Format.ofFileName(unpacked).isPresent() || Archive.isNamed(unpacked)) {
      return true;
    } else {
      String extension = FileNames.extension(name);
      add(extension.isEmpty() ? "without extension" : "." + extension);
    }
    return false;
  }

  void add(String kind) {
    counts.merge(kind, 1, Integer::sum);
  }

  void addAll(PassedOver other) {
    other.counts.forEach((kind, count) -> counts.merge(kind, count, Integer::sum));
  }

  SortedMap<String, Integer> counts() {
    return Collections.unmodifiableSortedMap(counts);
  }
}
