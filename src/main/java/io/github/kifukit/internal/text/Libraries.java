package io.github.kifukit.internal.text;

import java.util.List;
import java.util.Locale;
import java.util.Map;

/** The libraries that a small install leaves out. */
public final class Libraries {
  /** By a word of their classes' names. Codecs come first, as Commons Compress wraps them. */
  private static final List<Map.Entry<String, String>> ARTIFACTS =
      List.of(
          Map.entry("zstd", "com.github.luben:zstd-jni"),
          Map.entry("xz", "org.tukaani:xz"),
          // Commons IO, Lang and Codec come with it, and one of them may be missed first.
          Map.entry("commons/", "org.apache.commons:commons-compress (with its dependencies)"),
          Map.entry("tika/ml", "org.apache.tika:tika-encoding-detector-mojibuster"),
          Map.entry("tika", "org.apache.tika:tika-core"),
          Map.entry("jackson", "com.fasterxml.jackson.core:jackson-core"));

  private Libraries() {}

  /** Returns "needs the library …, which is missing" for a failure to find one of its classes. */
  public static String needed(Throwable failure) {
    // From the second failure on, Java names our class, and only the cause names the missing one.
    String words = (failure.getMessage() + " " + failure.getCause()).toLowerCase(Locale.ROOT);
    return ARTIFACTS.stream()
        .filter(artifact -> words.contains(artifact.getKey()))
        .findFirst()
        .map(artifact -> "needs the library " + artifact.getValue() + ", which is missing")
        .orElse("needs a class that is missing: " + failure.getMessage());
  }
}
