package io.github.kifukit.files;

import java.util.Locale;

/** The parts of a file's name, whose folders are separated by slashes. */
public final class FileNames {
  private FileNames() {}

  /** Returns the last extension in lower case and without its dot, or an empty text. */
  public static String extension(String name) {
    int stem = withoutExtension(name).length();
    return stem == name.length() ? "" : name.substring(stem + 1).toLowerCase(Locale.ROOT);
  }

  public static String withoutExtension(String name) {
    int dot = name.lastIndexOf('.');
    return dot > name.lastIndexOf('/') + 1 ? name.substring(0, dot) : name;
  }

  /** Whether the name itself, not a folder before it, starts with a dot. */
  public static boolean isHidden(String name) {
    return name.startsWith(".", name.lastIndexOf('/') + 1);
  }
}
