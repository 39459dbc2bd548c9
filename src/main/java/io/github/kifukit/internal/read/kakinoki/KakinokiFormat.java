package io.github.kifukit.internal.read.kakinoki;

/** The two formats, where a rule differs between them. */
public enum KakinokiFormat {
  KIF,
  KI2
}
