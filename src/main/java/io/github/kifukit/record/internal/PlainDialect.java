package io.github.kifukit.record.internal;

/** The dialect of a record that a program has built: no format's own spellings. */
public enum PlainDialect implements Dialect {
  DIALECT
}
