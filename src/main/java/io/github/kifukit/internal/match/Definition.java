package io.github.kifukit.internal.match;

import java.util.List;
import java.util.Set;

/**
 * One way in which an opening, a strategy or a castle can stand.
 *
 * @param family its own title, if it belongs to no other
 * @param refersTo the names of the formations and families that its conditions ask about
 */
public record Definition(
    Kind kind,
    Title title,
    Title family,
    boolean isGo,
    List<Condition> conditions,
    Set<String> refersTo) {
  /** What a definition names. */
  public enum Kind {
    OPENING,
    STRATEGY,
    CASTLE
  }

  /** A name, and the same in English. */
  public record Title(String name, String english) {}
}
