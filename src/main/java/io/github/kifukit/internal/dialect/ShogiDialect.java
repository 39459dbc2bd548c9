package io.github.kifukit.internal.dialect;

import io.github.kifukit.game.Spelling;
import io.github.kifukit.record.Dialect;

/** The shogi formats. Their headers are plain text; they differ in how they spell analysis. */
public enum ShogiDialect implements Dialect {
  /** Also JKF's, which keeps the headers and comments of KIF. */
  KIF(Spelling.KIF),
  KI2(Spelling.KI2),
  CSA(Spelling.CSA);

  private final Spelling spelling;

  ShogiDialect(Spelling spelling) {
    this.spelling = spelling;
  }

  @Override
  public Spelling analysisSpelling() {
    return spelling;
  }
}
