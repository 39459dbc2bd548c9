package io.github.kifukit.record;

import io.github.kifukit.property.Property;
import java.io.Serializable;
import java.util.List;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** The annotations that most nodes lack, kept apart so that a plain move stays small. */
record Annotations(
    @Nullable Comment comment,
    @Nullable Integer evaluation,
    List<String> bookmarks,
    List<Property> properties)
    implements Serializable {
  static final Annotations NONE = new Annotations(null, null, List.of(), List.of());

  boolean isEmpty() {
    return comment == null && evaluation == null && bookmarks.isEmpty() && properties.isEmpty();
  }

  Annotations withComment(@Nullable Comment comment) {
    return new Annotations(comment, evaluation, bookmarks, properties);
  }

  /** Also drops the property that a comment stays where the file gave it several values. */
  Annotations replacingComment(@Nullable Comment comment) {
    return without(property -> property.id().equals("C")).withComment(comment);
  }

  Annotations withEvaluation(@Nullable Integer evaluation) {
    return new Annotations(comment, evaluation, bookmarks, properties);
  }

  Annotations withBookmarks(List<String> bookmarks) {
    return new Annotations(comment, evaluation, List.copyOf(bookmarks), properties);
  }

  Annotations withProperties(List<Property> properties) {
    return new Annotations(comment, evaluation, bookmarks, List.copyOf(properties));
  }

  /** Drops the properties that a test picks. */
  Annotations without(Predicate<Property> unwanted) {
    return properties.isEmpty()
        ? this
        : withProperties(properties.stream().filter(unwanted.negate()).toList());
  }
}
