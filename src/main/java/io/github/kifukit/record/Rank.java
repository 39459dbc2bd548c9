package io.github.kifukit.record;

import java.util.Optional;

/**
 * What a rank means, however it is spelled. Ranks are ordered from the weakest: 30k to 1k, 1d to
 * 10d, 1p to 9p, then any title. Each server and association has a scale of its own.
 *
 * @param grade which ladder the rank is on
 * @param number the step on it; 1 for a title
 */
public record Rank(Grade grade, int number) implements Comparable<Rank> {
  /** Any title, such as 名人. */
  public static final Rank TITLE = new Rank(Grade.TITLE, 1);

  /** The ladders of ranks, from the lowest. */
  public enum Grade {
    KYU(99),
    /** A dan that is not marked as professional, be it 九段. */
    DAN(10),
    PROFESSIONAL(9),
    TITLE(1);

    private final int steps;

    Grade(int steps) {
      this.steps = steps;
    }

    /** Whether there is a rank of this grade with that number. */
    public boolean has(int number) {
      return number >= 1 && number <= steps;
    }
  }

  /** Checks that there is such a rank. */
  public Rank {
    if (!grade.has(number)) {
      throw new IllegalArgumentException("there is no rank " + number + " of the grade " + grade);
    }
  }

  /** Reads a rank or a title, such as {@code 15k}, 三段, P9段, {@code 9DP} or 名人. */
  public static Optional<Rank> parse(String text) {
    return Ranks.parse(text);
  }

  /** Returns SGF's spelling, such as 9p for P9段, or the text itself where that says more. */
  public static String standardSpelling(String text) {
    return Ranks.standard(text);
  }

  @Override
  public int compareTo(Rank other) {
    if (grade != other.grade) {
      return grade.compareTo(other.grade);
    }
    return grade == Grade.KYU ? other.number - number : number - other.number;
  }

  /** Returns the standard spelling, such as {@code 15k}, {@code 3d} or {@code 9p}, or "title". */
  @Override
  public String toString() {
    return switch (grade) {
      case KYU -> number + "k";
      case DAN -> number + "d";
      case PROFESSIONAL -> number + "p";
      case TITLE -> "title";
    };
  }
}
