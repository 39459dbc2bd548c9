package io.github.kifukit.record;

/** What a header means, whichever format it came from. */
public enum Field {
  BLACK,
  WHITE,
  BLACK_RANK,
  WHITE_RANK,
  BLACK_RATING,
  WHITE_RATING,
  BLACK_TEAM,
  WHITE_TEAM,
  TITLE,
  EVENT,
  ROUND,
  SITE,
  START_DATE,
  END_DATE,
  TIME_CONTROL,
  BLACK_TIME_CONTROL,
  WHITE_TIME_CONTROL,
  OVERTIME,
  MOVE_LIMIT,
  IMPASSE_RULE,
  RULES,
  OPENING,
  NOTE,
  SOURCE,
  ANNOTATOR,
  TRANSCRIBER,
  COPYRIGHT,
  RESULT,
  KOMI,
  HANDICAP,
  FIRST_PLAYER,
  /** Black stones that count as captured from the start. */
  BLACK_PRISONERS,
  /** White stones that count as captured from the start. */
  WHITE_PRISONERS,
  /** A header that means nothing to us. Its key names it. */
  OTHER,
  /**
   * A header that describes the file, or repeats what the record holds elsewhere, such as the
   * encoding or 手合割：平手. Equality ignores it, and it does not travel to other formats.
   */
  FILE
}
