package io.github.kifukit.internal.write;

import java.io.IOException;
import org.jspecify.annotations.Nullable;

/** Where a template writes. Templates only ever append whole strings. */
interface TextSink extends Appendable {
  @Override
  default Appendable append(@Nullable CharSequence text, int start, int end) throws IOException {
    return append(String.valueOf(text).substring(start, end));
  }

  @Override
  default Appendable append(char c) throws IOException {
    return append(String.valueOf(c));
  }
}
