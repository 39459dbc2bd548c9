package io.github.kifukit.export;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.core.io.SerializedString;
import com.fasterxml.jackson.core.util.ByteArrayBuilder;
import de.siegmar.fastcsv.writer.CsvWriter;
import de.siegmar.fastcsv.writer.LineDelimiter;
import io.github.kifukit.internal.files.FileNames;
import io.github.kifukit.internal.text.Spreadsheets;
import java.io.IOException;
import java.io.StringWriter;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** The ways to write a table as text, in UTF-8. */
public enum TableFormat {
  /**
   * Comma-separated values under a line of headings. Text that a spreadsheet would run as a
   * formula, or that starts with an apostrophe, gets an apostrophe before it.
   */
  CSV,
  /** JSON Lines: one object a row, each with all keys. */
  JSONL;

  private static final JsonFactory JSON = new JsonFactory().setRootValueSeparator(null);

  /** Returns the format that a file name's extension stands for, in either case. */
  public static Optional<TableFormat> ofFileName(String name) {
    return switch (FileNames.extension(name)) {
      case "csv" -> Optional.of(CSV);
      case "jsonl", "ndjson", "json" -> Optional.of(JSONL);
      default -> Optional.empty();
    };
  }

  /** Returns what stands before the first row. */
  byte[] head(List<Column> columns) {
    List<@Nullable Object> names = columns.stream().<@Nullable Object>map(Column::name).toList();
    return this == CSV ? lines(columns, List.of(names)) : new byte[0];
  }

  byte[] lines(List<Column> columns, List<List<@Nullable Object>> rows) {
    try {
      return this == CSV ? csv(rows) : json(columns, rows);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private static byte[] csv(List<List<@Nullable Object>> rows) throws IOException {
    StringWriter text = new StringWriter();
    try (CsvWriter csv =
        CsvWriter.builder().lineDelimiter(LineDelimiter.LF).bufferSize(1 << 10).build(text)) {
      for (List<@Nullable Object> row : rows) {
        CsvWriter.CsvWriterRecord line = csv.writeRecord();
        for (Object cell : row) {
          line.writeField(
              cell instanceof String words
                  ? Spreadsheets.asText(words)
                  : cell == null ? "" : cell.toString());
        }
        line.endRecord();
      }
    }
    return text.toString().getBytes(UTF_8);
  }

  private static byte[] json(List<Column> columns, List<List<@Nullable Object>> rows)
      throws IOException {
    List<SerializedString> keys =
        columns.stream().map(Column::name).map(SerializedString::new).toList();
    ByteArrayBuilder bytes = new ByteArrayBuilder();
    try (JsonGenerator json = JSON.createGenerator(bytes)) {
      for (List<@Nullable Object> row : rows) {
        json.writeStartObject();
        for (int i = 0; i < columns.size(); i++) {
          json.writeFieldName(keys.get(i));
          json.writeObject(row.get(i));
        }
        json.writeEndObject();
        json.writeRaw('\n');
      }
    }
    return bytes.toByteArray();
  }
}
