package io.github.kifukit.syntax;

import static java.util.Objects.requireNonNull;

import java.util.AbstractList;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.antlr.v4.runtime.tree.ParseTree;
import org.jspecify.annotations.NullMarked;
import org.jspecify.annotations.Nullable;

/**
 * The children of a rule. Most rules have up to four, which are held here without an array: a tree
 * costs about as much time as it has objects.
 */
@NullMarked
final class Children extends AbstractList<ParseTree> {
  private static final int FIELDS = 4;

  private ParseTree first;
  private @Nullable ParseTree second;
  private @Nullable ParseTree third;
  private @Nullable ParseTree fourth;
  private @Nullable List<ParseTree> rest;
  private int size = 1;

  Children(ParseTree first) {
    this.first = first;
  }

  @Override
  public boolean add(ParseTree child) {
    switch (size++) {
      case 0 -> first = child;
      case 1 -> second = child;
      case 2 -> third = child;
      case 3 -> fourth = child;
      default -> {
        rest = rest == null ? new ArrayList<>() : rest;
        rest.add(child);
      }
    }
    return true;
  }

  @Override
  public ParseTree get(int index) {
    return requireNonNull(
        switch (Objects.checkIndex(index, size)) {
          case 0 -> first;
          case 1 -> second;
          case 2 -> third;
          case 3 -> fourth;
          default -> requireNonNull(rest).get(index - FIELDS);
        });
  }

  /** ANTLR replaces the last child when it finds that a rule's alternative has a label. */
  @Override
  public ParseTree remove(int index) {
    if (index != size - 1) {
      throw new UnsupportedOperationException("only the last child can be removed");
    }
    ParseTree last = index < FIELDS ? get(index) : requireNonNull(rest).remove(index - FIELDS);
    size--;
    return last;
  }

  @Override
  public int size() {
    return size;
  }
}
