package io.github.kifukit.driver;

import static java.util.Objects.requireNonNull;

import java.util.AbstractList;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.antlr.v4.runtime.tree.ParseTree;
import org.jspecify.annotations.Nullable;

/**
 * The children of a rule. Most rules have one or two, which are held here without an array: a tree
 * costs about as much time as it has objects.
 */
public final class Children extends AbstractList<ParseTree> {
  private @Nullable ParseTree first;
  private @Nullable ParseTree second;
  private @Nullable List<ParseTree> rest;
  private int size;

  @Override
  public boolean add(ParseTree child) {
    if (size == 0) {
      first = child;
    } else if (size == 1) {
      second = child;
    } else {
      rest = rest == null ? new ArrayList<>() : rest;
      rest.add(child);
    }
    size++;
    return true;
  }

  @Override
  public ParseTree get(int index) {
    Objects.checkIndex(index, size);
    return index > 1
        ? requireNonNull(rest).get(index - 2)
        : requireNonNull(index == 0 ? first : second);
  }

  /** ANTLR replaces the last child when it finds that a rule's alternative has a label. */
  @Override
  public ParseTree remove(int index) {
    if (index != size - 1) {
      throw new UnsupportedOperationException("only the last child can be removed");
    }
    ParseTree last = index > 1 ? requireNonNull(rest).remove(index - 2) : get(index);
    size--;
    return last;
  }

  @Override
  public int size() {
    return size;
  }
}
