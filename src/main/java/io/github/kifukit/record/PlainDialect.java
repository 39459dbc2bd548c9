package io.github.kifukit.record;

/** The dialect of a record that a program has built: no format's own spellings. */
enum PlainDialect implements Dialect {
  DIALECT
}
