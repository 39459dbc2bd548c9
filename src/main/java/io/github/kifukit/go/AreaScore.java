package io.github.kifukit.go;

/**
 * A count by area: each side has its stones, and the empty points that only its stones surround.
 *
 * @param black black's points
 * @param white white's points, without the komi
 * @param neutral the empty points that reach both colors, or neither
 */
public record AreaScore(int black, int white, int neutral) {
  /** Returns by how many points black wins; negative if white does. */
  public double lead(double komi) {
    return black - white - komi;
  }
}
