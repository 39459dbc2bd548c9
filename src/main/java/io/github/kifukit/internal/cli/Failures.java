package io.github.kifukit.internal.cli;

import static java.util.Objects.requireNonNull;

import io.github.kifukit.batch.Input;
import io.github.kifukit.diagnostic.Diagnostic;
import io.github.kifukit.internal.text.Terminal;
import java.io.UncheckedIOException;
import java.nio.channels.ClosedChannelException;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.InvalidPathException;
import java.nio.file.NoSuchFileException;

/** Puts a failure into words for the user. */
final class Failures {
  private Failures() {}

  /** Returns a diagnostic with its source line, and with the option that would help. */
  static String render(Diagnostic found) {
    String option =
        switch (found.kind()) {
          case SIZE_LIMIT -> " (--max-size)";
          case NESTING_LIMIT -> " (--max-nesting)";
          case DIAGNOSTICS_LIMIT -> " (--max-diagnostics)";
          case ENCODING -> " (--encoding)";
          default -> "";
        };
    return new Diagnostic(
            found.severity(),
            found.kind(),
            found.file(),
            found.line(),
            found.column(),
            found.message() + option,
            found.excerpt(),
            found.caret())
        .render();
  }

  static String describe(Exception failure) {
    String message = String.valueOf(failure.getMessage());
    if (failure instanceof UncheckedIOException unchecked) {
      return describe(requireNonNull(unchecked.getCause()));
    } else if (failure instanceof NoSuchFileException) {
      message = "no such file or folder";
    } else if (failure instanceof ClosedChannelException) {
      // A signal closes the unfinished file under its writer, and this exception has no message.
      message = "interrupted";
    } else if (failure instanceof AccessDeniedException) {
      message = "no permission for " + message;
    } else if (failure instanceof FileAlreadyExistsException) {
      message += " exists already; --force overwrites a file";
    } else if (failure instanceof InvalidPathException) {
      message = "the file name is not valid here (non-ASCII names need a UTF-8 locale): " + message;
    }
    return Terminal.printable(message);
  }

  static String line(Input input, Exception failure) {
    return Terminal.printable(input.name()) + ": error: " + describe(failure);
  }
}
