package io.github.kifukit.internal.files;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.nio.ByteBuffer;
import java.nio.CharBuffer;
import java.nio.file.Path;
import java.util.Locale;
import java.util.StringJoiner;

/** The parts of a file's name, whose folders are separated by slashes. */
public final class FileNames {
  /** In bytes. Most file systems end at 255. */
  private static final int LONGEST = 220;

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

  /** Puts a suffix before the extension. */
  public static Path withSuffix(Path file, String suffix) {
    String name = String.valueOf(file.getFileName());
    String stem = withoutExtension(name);
    return file.resolveSibling(stem + suffix + name.substring(stem.length()));
  }

  /**
   * Makes any text fit to be part of a name on any system: it has no folder, hides no file, and
   * names no device of Windows.
   */
  public static String harmless(String text) {
    StringBuilder name = new StringBuilder();
    text.strip()
        .codePoints()
        .limit(LONGEST)
        .forEach(c -> name.appendCodePoint(isUnsafe(c) ? '_' : c));
    return name.toString()
        .replaceAll("^\\.|\\.$", "_")
        .replaceFirst("(?i)^(CON|PRN|AUX|NUL|COM\\d|LPT\\d)(?=$|\\.)", "$1_");
  }

  private static boolean isUnsafe(int c) {
    int type = Character.getType(c);
    return "/\\:*?\"<>|".indexOf(c) >= 0
        || type == Character.CONTROL
        || type == Character.FORMAT
        || type == Character.SURROGATE;
  }

  /** Cuts each part of a path to a length that file systems take, with room for a suffix. */
  public static String shortened(String path) {
    StringJoiner parts = new StringJoiner("/");
    for (String part : path.split("/", -1)) {
      CharBuffer fitting = CharBuffer.wrap(part);
      UTF_8.newEncoder().encode(fitting, ByteBuffer.allocate(LONGEST), true);
      parts.add(part.substring(0, fitting.position()));
    }
    return parts.toString();
  }
}
