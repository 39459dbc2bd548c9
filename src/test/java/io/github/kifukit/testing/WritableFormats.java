package io.github.kifukit.testing;

import io.github.kifukit.Format;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.params.provider.MethodSource;

/** Runs a parameterized test with each format that can be written. */
@Retention(RetentionPolicy.RUNTIME)
@MethodSource("io.github.kifukit.testing.WritableFormats$Source#all")
public @interface WritableFormats {
  List<Format> ALL = Stream.of(Format.values()).filter(Format::isWritable).toList();

  /** An annotation cannot have methods of its own. */
  final class Source {
    private Source() {}

    static List<Format> all() {
      return ALL;
    }
  }
}
