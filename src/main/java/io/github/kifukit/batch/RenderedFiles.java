package io.github.kifukit.batch;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.github.kifukit.internal.files.FileNames;
import io.github.kifukit.internal.files.NewFile;
import java.io.Closeable;
import java.io.IOException;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;

/** Gives the text for each input a file in a folder. An input without any text gets none. */
final class RenderedFiles implements Closeable {
  private final Path folder;
  private final String extension;
  private final OutputFiles files;
  private @Nullable NewFile open;
  private @Nullable IOException failure;

  RenderedFiles(Path folder, String extension, OutputFiles files) {
    this.folder = folder;
    this.extension = extension;
    this.files = files;
  }

  /** Adds to the file of an input. A failure is that input's alone, and waits for its end. */
  void write(Input input, String text) {
    if (failure != null || text.isEmpty()) {
      return;
    }
    try {
      if (open == null) {
        String name = FileNames.withoutExtension(input.place()) + "." + extension;
        // One game is often kept in several formats, which all come to this name.
        open = files.create(files.unused(OutputFiles.below(folder, name)), input);
      } else {
        // A file of several parts may take long enough for the user to interrupt it.
        open.discardOnExit();
      }
      open.stream().write(text.getBytes(UTF_8));
    } catch (IOException | InvalidPathException e) {
      failure = e instanceof IOException known ? known : new IOException(e);
    }
  }

  /** Gives the file its name, or throws why it could not be written. */
  void finishInput() throws IOException {
    try {
      if (failure != null) {
        throw failure;
      }
      if (open != null) {
        files.commit(open, "a template writes less than a record holds");
      }
    } finally {
      close();
    }
  }

  @Override
  public void close() throws IOException {
    NewFile file = open;
    open = null;
    failure = null;
    if (file != null) {
      file.close();
    }
  }
}
