/** Games as tables, with a row a game or a row a move, for pandas, DuckDB and Spark. */
@NullMarked
package io.github.kifukit.export;

import org.jspecify.annotations.NullMarked;
