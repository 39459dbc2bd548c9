package io.github.kifukit.record;

import io.github.kifukit.property.Property;
import java.util.List;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** The annotations that most nodes lack, kept apart so that a plain move stays small. */
record Notes(
    @Nullable Comment comment,
    @Nullable Integer evaluation,
    List<String> bookmarks,
    List<Property> properties) {
  static final Notes NONE = new Notes(null, null, List.of(), List.of());

  boolean isEmpty() {
    return comment == null && evaluation == null && bookmarks.isEmpty() && properties.isEmpty();
  }

  Notes withComment(@Nullable Comment comment) {
    return new Notes(comment, evaluation, bookmarks, properties);
  }

  Notes withEvaluation(@Nullable Integer evaluation) {
    return new Notes(comment, evaluation, bookmarks, properties);
  }

  Notes withBookmarks(List<String> bookmarks) {
    return new Notes(comment, evaluation, List.copyOf(bookmarks), properties);
  }

  Notes withProperties(List<Property> properties) {
    return new Notes(comment, evaluation, bookmarks, List.copyOf(properties));
  }

  /** Drops the properties that a test picks. */
  Notes without(Predicate<Property> unwanted) {
    return properties.isEmpty()
        ? this
        : withProperties(properties.stream().filter(unwanted.negate()).toList());
  }
}
