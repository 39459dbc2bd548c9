package io.github.kifukit.batch;

import static java.nio.file.LinkOption.NOFOLLOW_LINKS;
import static java.util.Comparator.comparing;

import io.github.kifukit.internal.files.Archive;
import io.github.kifukit.internal.files.FileNames;
import java.io.IOException;
import java.nio.file.DirectoryIteratorException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;

/**
 * The files that one path stands for, with their archives still closed. It is made before anything
 * is written, so that an output is never taken for an input.
 *
 * @param name the path as it was given
 */
record Listing(String name, boolean isFolder, List<Input> files, PassedOver passedOver) {
  static Listing of(Input file) {
    return new Listing(file.name(), false, List.of(file), new PassedOver());
  }

  static Listing of(String name, Path path) {
    return Files.isDirectory(path)
        ? new Folders().list(name, path)
        : of(Input.onDisk(name, String.valueOf(path.getFileName()), path));
  }

  boolean hasArchives() {
    return files.stream().anyMatch(file -> Archive.isNamed(file.unpacked().place()));
  }

  /** Goes through a folder, and through each folder that is in it or linked from it, once. */
  private static final class Folders {
    private record Found(String sortKey, Input input) {}

    private final List<Found> found = new ArrayList<>();
    private final PassedOver passedOver = new PassedOver();
    private final Set<Path> seen = new HashSet<>();

    /** Links wait until last, so that a folder is read under its own name where it can be. */
    private final TreeMap<String, Path> links = new TreeMap<>();

    Listing list(String name, Path top) {
      addFolder(top, "");
      for (Map.Entry<String, Path> link; (link = links.pollFirstEntry()) != null; ) {
        addFolder(link.getValue(), link.getKey());
      }
      found.sort(comparing(Found::sortKey));
      return new Listing(name, true, found.stream().map(Found::input).toList(), passedOver);
    }

    private void addFolder(Path folder, String place) {
      List<Path> children = new ArrayList<>();
      try (DirectoryStream<Path> listing = Files.newDirectoryStream(folder)) {
        if (seen.add(folder.toRealPath())) {
          listing.forEach(children::add);
        }
      } catch (IOException e) {
        add(place, Input.failing(folder.toString(), e));
      } catch (DirectoryIteratorException e) {
        add(place, Input.failing(folder.toString(), new IOException(e.getMessage(), e)));
      }
      children.forEach(child -> addChild(child, place + child.getFileName()));
    }

    private void addChild(Path path, String place) {
      try {
        BasicFileAttributes kind =
            Files.readAttributes(path, BasicFileAttributes.class, NOFOLLOW_LINKS);
        if (FileNames.isHidden(place)) {
          passedOver.add("hidden");
        } else if (kind.isDirectory()) {
          addFolder(path, place + "/");
        } else if (kind.isSymbolicLink() && Files.isDirectory(path)) {
          links.put(place + "/", path);
        } else if (kind.isOther()) {
          // Opening a pipe or a device could wait for ever.
          passedOver.add("special");
        } else if (passedOver.admits(place)) {
          add(place, Input.onDisk(path.toString(), place, path));
        }
      } catch (IOException e) {
        add(place, Input.failing(path.toString(), e));
      }
    }

    private void add(String place, Input input) {
      // The files of a folder come where the folder's name does.
      found.add(new Found(place.replace('/', '\0'), input));
    }
  }
}
