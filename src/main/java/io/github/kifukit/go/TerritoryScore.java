package io.github.kifukit.go;

/**
 * A count by territory: each side has its prisoners, and the empty points that only its stones
 * surround.
 *
 * @param black black's points
 * @param white white's points, without the komi
 */
public record TerritoryScore(int black, int white) {
  /** Returns by how many points black wins; negative if white does. */
  public double lead(double komi) {
    return black - white - komi;
  }
}
