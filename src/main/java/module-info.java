import org.jspecify.annotations.NullMarked;

/**
 * Reads, checks and converts shogi and Go game records.
 *
 * <h2>Start here</h2>
 *
 * <p>{@link io.github.kifukit.Kifu} reads a file into a {@link
 * io.github.kifukit.record.GameRecord}, and writes one in any {@link io.github.kifukit.Format}:
 *
 * <pre>{@code
 * GameRecord record = Kifu.read(Path.of("game.kif"));
 * String ki2 = Kifu.toText(record, Format.KI2);
 * }</pre>
 *
 * <h2>Where the rest is</h2>
 *
 * <dl>
 *   <dt>Reading and writing
 *   <dd>{@link io.github.kifukit}, {@link io.github.kifukit.diagnostic}
 *   <dt>One game
 *   <dd>{@link io.github.kifukit.record}, {@link io.github.kifukit.property}, {@link
 *       io.github.kifukit.edit}, {@link io.github.kifukit.problem}, {@link
 *       io.github.kifukit.engine}, {@link io.github.kifukit.opening}
 *   <dt>Moves, boards and rules
 *   <dd>{@link io.github.kifukit.game}, {@link io.github.kifukit.shogi}, {@link
 *       io.github.kifukit.go}
 *   <dt>Collections
 *   <dd>{@link io.github.kifukit.batch}, {@link io.github.kifukit.search}, {@link
 *       io.github.kifukit.book}, {@link io.github.kifukit.export}, {@link io.github.kifukit.render}
 * </dl>
 *
 * <p>The generated parsers in {@code io.github.kifukit.syntax} have no pages here. Their reference
 * is the grammars, which the jar holds in {@code META-INF/grammars}.
 */
@NullMarked
module io.github.kifukit {
  requires transitive org.antlr.antlr4.runtime;
  requires transitive org.jspecify;
  requires com.fasterxml.jackson.core;
  requires com.samskivert.jmustache;
  requires de.siegmar.fastcsv;
  requires org.apache.commons.compress;
  requires org.apache.commons.io;
  requires org.apache.tika.detect.mojibuster;
  requires jdk.charsets;
  requires static com.github.weisj.jsvg;
  requires static java.desktop;
  requires static io.jstach.jstache;
  requires static info.picocli;
  requires static me.tongfei.progressbar;

  exports io.github.kifukit;
  exports io.github.kifukit.batch;
  exports io.github.kifukit.book;
  exports io.github.kifukit.diagnostic;
  exports io.github.kifukit.edit;
  exports io.github.kifukit.engine;
  exports io.github.kifukit.export;
  exports io.github.kifukit.game;
  exports io.github.kifukit.go;
  exports io.github.kifukit.opening;
  exports io.github.kifukit.problem;
  exports io.github.kifukit.property;
  exports io.github.kifukit.record;
  exports io.github.kifukit.render;
  exports io.github.kifukit.search;
  exports io.github.kifukit.shogi;
  exports io.github.kifukit.syntax;
}
