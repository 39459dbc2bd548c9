package io.github.kifukit.batch;

import static java.util.Objects.requireNonNull;

import io.github.kifukit.Format;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** Finds the records in files, folders and zip archives. */
public final class Inputs {
  private Inputs() {}

  /**
   * Returns a file itself, or the records in a folder or an archive, sorted by name. There, a
   * record is a file with a known extension that is not hidden. What cannot be listed becomes an
   * input that fails.
   */
  public static List<Input> in(Path path) {
    return in(path, path.toString());
  }

  /** Like {@link #in(Path)}; a single file keeps its name exactly as it is spelled here. */
  public static List<Input> in(String path) {
    return in(Path.of(path), path);
  }

  private static List<Input> in(Path path, String name) {
    List<Input> inputs = new ArrayList<>();
    if (Files.isDirectory(path)) {
      addFolder(path, "", inputs);
    } else if (isArchive(path.toString())) {
      Archive.addEntries(path, "", inputs);
    } else {
      inputs.add(
          new Input(
              name,
              String.valueOf(path.getFileName()),
              path,
              false,
              () -> Files.newInputStream(path)));
    }
    return inputs.isEmpty()
        ? List.of(Input.failing(path.toString(), new IOException("it holds no game records")))
        : inputs;
  }

  private static void addFolder(Path folder, String place, List<Input> inputs) {
    try (Stream<Path> listing = Files.list(folder)) {
      for (Path path : listing.sorted().toList()) {
        String name = String.valueOf(path.getFileName());
        if (name.startsWith(".")) {
          continue;
        }
        // Links to folders are not followed, because they can lead in a circle.
        if (Files.isDirectory(path, LinkOption.NOFOLLOW_LINKS)) {
          addFolder(path, place + name + "/", inputs);
        } else if (isArchive(name)) {
          Archive.addEntries(path, place + withoutExtension(name) + "/", inputs);
        } else if (Format.ofFileName(name).isPresent()) {
          inputs.add(
              new Input(
                  path.toString(), place + name, path, true, () -> Files.newInputStream(path)));
        }
      }
    } catch (IOException e) {
      inputs.add(Input.failing(folder.toString(), e));
    } catch (UncheckedIOException e) {
      inputs.add(Input.failing(folder.toString(), requireNonNull(e.getCause())));
    }
  }

  private static boolean isArchive(String name) {
    return name.regionMatches(true, name.length() - ".zip".length(), ".zip", 0, ".zip".length());
  }

  static String withoutExtension(String name) {
    int dot = name.lastIndexOf('.');
    return dot > name.lastIndexOf('/') + 1 ? name.substring(0, dot) : name;
  }
}
