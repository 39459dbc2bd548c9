package io.github.kifukit.batch;

import io.github.kifukit.Format;
import io.github.kifukit.diagnostic.Diagnostic;
import io.github.kifukit.diagnostic.Loss;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/**
 * How one game of a {@link Job} went.
 *
 * @param isWritten false if it could not be read
 * @param diagnostics what was found in reading it
 * @param format the format that it was converted to, or else the one that it was read in
 * @param losses what that format could not hold
 * @param file the file that it goes to, if it goes to one
 */
public record Outcome(
    boolean isWritten,
    List<Diagnostic> diagnostics,
    Format format,
    Set<Loss> losses,
    Optional<Path> file) {}
