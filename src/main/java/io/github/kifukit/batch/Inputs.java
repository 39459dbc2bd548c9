package io.github.kifukit.batch;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.Iterator;
import java.util.List;
import java.util.Objects;
import java.util.OptionalInt;
import java.util.stream.Stream;

/**
 * The records in some files, folders and archives. Immutable.
 *
 * <p>In a folder or an archive, a record is a file with a known extension that is not hidden.
 * Folders and zip archives come sorted by name, and tar and 7z archives in their own order. What
 * cannot be listed or unpacked becomes an input that fails when it is opened.
 *
 * <p>Folders are listed at once, and archives are unpacked as you go. So read each input before you
 * ask for the next, and go to the end, which closes the archives. {@link Batch} does both for you.
 */
public final class Inputs implements Iterable<Input> {
  private static final Path STANDARD_INPUT = Path.of("/dev/stdin");

  private final List<Listing> listings;

  private Inputs(List<Listing> listings) {
    this.listings = listings;
  }

  /** Returns the records in the paths, in their order. A file is read whatever its name. */
  public static Inputs in(Path... paths) {
    return new Inputs(Stream.of(paths).map(path -> Listing.of(path.toString(), path)).toList());
  }

  /** Like {@link #in(Path...)}; a single file keeps its name exactly as it is spelled here. */
  public static Inputs in(String path) {
    try {
      return new Inputs(List.of(Listing.of(path, Path.of(path))));
    } catch (InvalidPathException e) {
      String problem = "the file name is not valid here (non-ASCII names need a UTF-8 locale)";
      return of(Input.failing(path, new IOException(problem, e)));
    }
  }

  /**
   * Returns the records in a stream, which can be read once. The name stands in messages, and tells
   * whether it is an archive; {@code -} is the name of standard input.
   */
  public static Inputs of(String name, InputStream stream) {
    // Standard input may be a file, which is then protected as any other input is.
    return of(
        name.equals("-")
            ? new Input(name, "game", STANDARD_INPUT, () -> stream)
            : new Input(name, name, null, () -> stream));
  }

  private static Inputs of(Input file) {
    return new Inputs(List.of(Listing.of(file)));
  }

  /** Returns the records of all the parts, one after the other. */
  public static Inputs concat(List<Inputs> parts) {
    return new Inputs(parts.stream().flatMap(part -> part.listings.stream()).toList());
  }

  /** Whether these are several paths, a folder or an archive, as opposed to one file. */
  public boolean isCollection() {
    return listings.size() != 1 || listings.get(0).isFolder() || listings.get(0).hasArchives();
  }

  /** Whether there is more than one input. To find out, it may have to look into an archive. */
  public boolean holdsSeveralFiles() {
    try (Unpacking inputs = unpacking()) {
      if (inputs.hasNext()) {
        inputs.next();
      }
      return inputs.hasNext();
    }
  }

  /** Returns the number of inputs, unless archives would have to be unpacked to count them. */
  public OptionalInt count() {
    return listings.stream().anyMatch(Listing::hasArchives)
        ? OptionalInt.empty()
        : OptionalInt.of(listings.stream().mapToInt(listing -> listing.files().size()).sum());
  }

  /** Whether a file is one of these or one of their archives, under any name. */
  public boolean includes(Path file) {
    return Files.exists(file) && files().map(Inputs::identity).anyMatch(identity(file)::equals);
  }

  Stream<Path> files() {
    return listings.stream()
        .flatMap(listing -> listing.files().stream())
        .map(Input::file)
        .filter(Objects::nonNull);
  }

  /** Sees through links and, where the file system does, through letter case. */
  static Path identity(Path file) {
    try {
      return file.toRealPath();
    } catch (IOException missing) {
      return file.toAbsolutePath().normalize();
    }
  }

  @Override
  public Iterator<Input> iterator() {
    return unpacking();
  }

  Unpacking unpacking() {
    return new Unpacking(listings);
  }
}
