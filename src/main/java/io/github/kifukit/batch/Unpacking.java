package io.github.kifukit.batch;

import static java.util.Collections.emptyIterator;

import io.github.kifukit.internal.files.Archive;
import io.github.kifukit.internal.files.Unpacked;
import java.io.IOException;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Iterator;
import java.util.List;
import java.util.NoSuchElementException;
import org.jspecify.annotations.Nullable;

/** Goes through listed files, and puts the entries of each archive in its place. */
final class Unpacking implements Iterator<Input>, AutoCloseable {
  /** How many archives may lie inside each other. A zip can be made to contain itself. */
  private static final int DEEPEST = 4;

  private final Iterator<Listing> listings;
  private final Deque<OpenArchive> archives = new ArrayDeque<>();
  private final PassedOver passedOver = new PassedOver();
  private Iterator<Input> files = emptyIterator();
  private @Nullable Input next;

  /** The listing being gone through, as long as it has given no input. */
  private @Nullable Listing barren;

  private boolean inFolder;

  Unpacking(List<Listing> listings) {
    this.listings = listings.iterator();
  }

  @Override
  public boolean hasNext() {
    while (next == null) {
      if (!archives.isEmpty()) {
        takeEntry(archives.getFirst());
      } else if (files.hasNext()) {
        take(files.next());
      } else if (barren != null) {
        next = Input.failing(barren.name(), new IOException("it holds no game records"));
      } else if (listings.hasNext()) {
        barren = listings.next();
        files = barren.files().iterator();
        inFolder = barren.isFolder();
        passedOver.addAll(barren.passedOver());
      } else {
        return false;
      }
    }
    barren = null;
    return true;
  }

  @Override
  public Input next() {
    Input input = hasNext() ? next : null;
    if (input == null) {
      throw new NoSuchElementException();
    }
    next = null;
    return input;
  }

  private void take(Input file) {
    Input input = file.unpacked();
    if (!Archive.isNamed(input.place())) {
      next = input;
    } else if (archives.size() == DEEPEST) {
      String problem = "archives are nested deeper than the limit of " + DEEPEST;
      next = Input.failing(input.name(), new IOException(problem));
    } else {
      try {
        archives.push(new OpenArchive(input, inFolder || !archives.isEmpty()));
      } catch (IOException | RuntimeException | LinkageError | OutOfMemoryError e) {
        next = Input.failing(input.name(), Unpacked.explain(e));
      }
    }
  }

  private void takeEntry(OpenArchive archive) {
    try {
      Input entry = archive.next(passedOver);
      if (entry == null) {
        archives.pop().close();
      } else {
        take(entry);
      }
    } catch (IOException | RuntimeException | LinkageError | OutOfMemoryError e) {
      archives.pop().close();
      next = Input.failing(archive.name(), Unpacked.explain(e));
    }
  }

  /** Whether the last input is read straight from its archive, which must wait until it is done. */
  boolean isWaitingForInput() {
    return !archives.isEmpty() && archives.getFirst().isLendingItsStream();
  }

  PassedOver passedOver() {
    return passedOver;
  }

  @Override
  public void close() {
    while (!archives.isEmpty()) {
      archives.pop().close();
    }
  }
}
