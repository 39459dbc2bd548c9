import org.jspecify.annotations.NullMarked;

/** Reads, checks and converts shogi and Go game records. Start with {@code Kifu}. */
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
  requires static io.jstach.jstache;
  requires static info.picocli;
  requires static me.tongfei.progressbar;

  exports io.github.kifukit;
  exports io.github.kifukit.batch;
  exports io.github.kifukit.book;
  exports io.github.kifukit.diagnostic;
  exports io.github.kifukit.edit;
  exports io.github.kifukit.export;
  exports io.github.kifukit.game;
  exports io.github.kifukit.go;
  exports io.github.kifukit.problem;
  exports io.github.kifukit.property;
  exports io.github.kifukit.record;
  exports io.github.kifukit.render;
  exports io.github.kifukit.search;
  exports io.github.kifukit.shogi;
  exports io.github.kifukit.syntax;
}
