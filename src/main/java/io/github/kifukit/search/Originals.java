package io.github.kifukit.search;

import io.github.kifukit.ReadResult;
import io.github.kifukit.batch.Selector;
import io.github.kifukit.go.Symmetry;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * Takes a game unless an earlier one has the same start and main line, and all else that it has.
 */
final class Originals implements Selector {
  /** The {@link Holdings} of the first game with each fingerprint. */
  private final Map<Fingerprint, long[]> firsts = new HashMap<>();

  /** Those of later games, under each of their hashes, so that none is compared with all. */
  private final Map<Fingerprint, Map<Long, List<long[]>>> others = new HashMap<>();

  @Override
  public Verdict examine(ReadResult game) {
    List<Symmetry> symmetries = new ArrayList<>();
    Fingerprint fingerprint = Fingerprint.of(game.record(), symmetries);
    List<long[]> views =
        symmetries.stream().map(each -> new Holdings(game.record(), each).hashes()).toList();
    return () -> takes(fingerprint, views);
  }

  /** A symmetrical main line leaves several ways to lay a game on another, each with its view. */
  private boolean takes(Fingerprint fingerprint, List<long[]> views) {
    long[] own = views.get(0);
    long[] first = firsts.putIfAbsent(fingerprint, own);
    if (first == null) {
      return true;
    } else if (views.stream().anyMatch(view -> holdsAll(first, view))) {
      return false;
    }
    Map<Long, List<long[]>> byHash = others.computeIfAbsent(fingerprint, unused -> new HashMap<>());
    if (views.stream().anyMatch(view -> isHeld(view, byHash))) {
      return false;
    }
    for (long hash : own) {
      byHash.computeIfAbsent(hash, unused -> new ArrayList<>(1)).add(own);
    }
    return true;
  }

  private static boolean isHeld(long[] view, Map<Long, List<long[]>> byHash) {
    return Arrays.stream(view)
        .mapToObj(hash -> byHash.getOrDefault(hash, List.of()))
        .min(Comparator.comparingInt(List::size))
        .orElseThrow()
        .stream()
        .anyMatch(earlier -> holdsAll(earlier, view));
  }

  private static boolean holdsAll(long[] earlier, long[] later) {
    return Arrays.stream(later).allMatch(hash -> Arrays.binarySearch(earlier, hash) >= 0);
  }
}
