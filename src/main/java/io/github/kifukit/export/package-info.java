/** Games as tables for pandas, DuckDB and Spark, and as training rows for shogi engines. */
@NullMarked
package io.github.kifukit.export;

import org.jspecify.annotations.NullMarked;
