package io.github.kifukit.record;

import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Who played a side. Records often have all of it in the name, as in 見本甲 二段 or {@code
 * sample(1019)}; here it is apart.
 *
 * @param name without rank, rating or club
 * @param rank the rank or title as it was written, such as 二段, 名人 or {@code 15k}
 * @param rating on the scale of whichever server or association gave it
 */
public record Player(Optional<String> name, Optional<String> rank, Optional<Integer> rating) {
  /** Takes apart a name that may have a rank, a rating or a club in it; empty if it is blank. */
  public static Optional<Player> parse(String text) {
    return Players.parse(Optional.of(text), Optional.empty(), Optional.empty());
  }

  /** Returns what the rank means, by which players can be compared; empty if it is unknown. */
  public Optional<Rank> standardRank() {
    return rank.flatMap(Rank::parse);
  }

  /** Returns what is known, such as {@code sample 3d (2100)}. */
  @Override
  public String toString() {
    return Stream.of(name, rank, rating.map(points -> "(" + points + ")"))
        .flatMap(Optional::stream)
        .collect(Collectors.joining(" "));
  }
}
