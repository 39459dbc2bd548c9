package io.github.kifukit.read.sgf;

import io.github.kifukit.driver.Parse;
import io.github.kifukit.read.GameReader;
import io.github.kifukit.read.Problems;
import io.github.kifukit.read.Source;
import io.github.kifukit.record.GameRecord;
import io.github.kifukit.syntax.SgfParser;
import org.jspecify.annotations.Nullable;

/** Takes the games of an SGF file one by one. */
public final class SgfGames implements GameReader {
  private final Source text;
  private final Parse<SgfParser> parse;
  private final Boundaries boundaries;
  private final boolean checksRules;

  public SgfGames(Source text, boolean checksRules) {
    this.text = text;
    this.checksRules = checksRules;
    parse = SgfReader.GRAMMAR.open(text);
    boundaries = new Boundaries(text, parse);
  }

  @Override
  public @Nullable GameRecord read(Problems problems) {
    boundaries.skipProse(problems, false);
    if (parse.atEnd()) {
      problems.replaceWith(
          0, "this is not a game record: SGF starts with (; and the file has none");
      return null;
    }
    parse.skip();
    return new SgfReader(text, parse, problems, checksRules).readGame(boundaries);
  }

  @Override
  public int end() {
    return parse.next().getStartIndex();
  }

  @Override
  public boolean advance() {
    boundaries.startGame();
    return !parse.atEnd();
  }
}
