package io.github.kifukit.internal.property;

import io.github.kifukit.property.Property;
import java.util.ArrayList;
import java.util.List;
import java.util.function.UnaryOperator;

/** Makes changed copies of the properties of a node. */
public final class PropertyLists {
  private PropertyLists() {}

  /** Gives a property other values. It keeps its place, comes last if new, and goes if empty. */
  public static List<Property> with(List<Property> properties, String id, List<String> values) {
    List<Property> changed = new ArrayList<>(properties);
    int index = 0;
    while (index < changed.size() && !changed.get(index).id().equals(id)) {
      index++;
    }
    if (index < changed.size()) {
      changed.remove(index);
    }
    if (!values.isEmpty()) {
      changed.add(index, new Property(id, values));
    }
    return changed;
  }

  /** Adds values to a property, which is created if it is missing. */
  public static List<Property> plus(List<Property> properties, String id, String... more) {
    List<String> values = new ArrayList<>(Property.valuesOf(properties, id));
    values.addAll(List.of(more));
    return with(properties, id, values);
  }

  static List<Property> change(
      List<Property> properties, String id, UnaryOperator<List<String>> change) {
    List<String> values = Property.valuesOf(properties, id);
    return values.isEmpty() ? properties : with(properties, id, change.apply(values));
  }

  /** Returns the same list, unless an id stands twice in it. */
  public static List<Property> requireEachOnce(List<Property> properties) {
    if (properties.size() > 1
        && properties.stream().map(Property::id).distinct().count() < properties.size()) {
      throw new IllegalArgumentException("a node has each property once");
    }
    return properties;
  }

  /** Whether an id is that of a move or a comment, which a node holds in its own way. */
  public static boolean isMoveOrComment(String id) {
    return id.equals("B") || id.equals("W") || id.equals("C");
  }
}
