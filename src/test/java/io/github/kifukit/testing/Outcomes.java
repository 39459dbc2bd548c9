package io.github.kifukit.testing;

import static com.google.common.truth.Truth.assertWithMessage;
import static java.util.stream.Collectors.joining;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;

/**
 * Counts how a check turned out for each file. A check that may pass over a file, because it is
 * refused for instance, would also pass if every file were refused; pinned counts show that.
 */
public final class Outcomes {
  private final Map<String, Integer> counts = new TreeMap<>();

  public void add(String outcome) {
    counts.merge(outcome, 1, Integer::sum);
  }

  public Set<String> kinds() {
    return counts.keySet();
  }

  public int count(String outcome) {
    return counts.getOrDefault(outcome, 0);
  }

  /** Compares with testdata/counts/FOLDER-CHECK.txt, which -Dgolden=write renews first. */
  public void assertPinned(String folder, String check) throws IOException {
    Path pinned = Path.of("testdata/counts", Path.of(folder).getFileName() + "-" + check + ".txt");
    String actual =
        counts.entrySet().stream()
            .map(count -> count.getKey() + ": " + count.getValue() + "\n")
            .collect(joining());
    if (Records.renewsGolden()) {
      Files.writeString(pinned, actual);
    }
    assertWithMessage(
            "%s; if the change is right, run CORPUS=%s .ci/counts --renew", pinned, folder)
        .that(actual)
        .isEqualTo(Files.exists(pinned) ? Files.readString(pinned) : "no counts yet");
  }
}
