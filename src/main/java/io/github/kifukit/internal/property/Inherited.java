package io.github.kifukit.internal.property;

import io.github.kifukit.property.Property;
import java.util.List;

/**
 * The markup that lasts until a later node replaces it.
 *
 * @param dimmed the values of {@code DD} that are in force
 * @param view the values of {@code VW} that are in force
 */
public record Inherited(List<String> dimmed, List<String> view) {
  /** What holds before the root. */
  public static final Inherited NONE = new Inherited(List.of(), List.of());

  /** Returns what holds at the next node: this very object if that node changes nothing. */
  public Inherited after(List<Property> properties) {
    List<String> ownDimmed = Property.valuesOf(properties, "DD");
    List<String> ownView = Property.valuesOf(properties, "VW");
    return ownDimmed.isEmpty() && ownView.isEmpty()
        ? this
        : new Inherited(
            ownDimmed.isEmpty() ? dimmed : ownDimmed, ownView.isEmpty() ? view : ownView);
  }
}
