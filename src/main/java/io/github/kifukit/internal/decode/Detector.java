package io.github.kifukit.internal.decode;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.util.Comparator.comparingDouble;
import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.nio.charset.Charset;
import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.tika.ml.chardetect.NaiveBayesBigramEncodingDetector;

/** Asks Apache Tika's model which encoding some text is in. It is loaded on the first call. */
final class Detector {
  /** Bytes beyond ASCII, the second bytes that they may have, and the letters around them. */
  private static final Pattern WORD =
      Pattern.compile("[A-Za-z]{0,8}+(?:[\\x80-\\xFF][@-\\\\^-~]?+[A-Za-z]{0,8}+){1,32}+");

  /** More words than this change no answer. */
  private static final int SAMPLE = 64;

  private static final NaiveBayesBigramEncodingDetector MODEL = load();

  /** The encodings of real records, by the model's names. The first is for a letter on its own. */
  private static final List<String> CANDIDATES =
      List.of(
          "windows-1252",
          "windows-1250",
          "windows-1251",
          "Shift_JIS",
          "EUC-JP",
          "GB18030",
          "x-windows-949",
          "Big5-HKSCS");

  private static final List<String> LABELS =
      IntStream.range(0, MODEL.getNumClasses()).mapToObj(MODEL::getLabel).toList();

  private Detector() {}

  static List<Charset> likeliestFirst(ByteBuffer bytes) {
    double[] scores = MODEL.scoreClasses(words(bytes));
    return CANDIDATES.stream()
        .sorted(comparingDouble(label -> scores == null ? 0 : -scores[LABELS.indexOf(label)]))
        .map(label -> Encodings.named(label.replace("-HKSCS", "")).orElseThrow())
        .toList();
  }

  /** Returns the different words that are not ASCII. Moves and syntax would drown them. */
  private static byte[] words(ByteBuffer bytes) {
    String raw = ByteWindow.of(bytes).text(0, bytes.remaining(), ISO_8859_1);
    Stream<String> words = WORD.matcher(raw).results().map(MatchResult::group);
    return words.distinct().limit(SAMPLE).collect(joining(" ")).getBytes(ISO_8859_1);
  }

  private static NaiveBayesBigramEncodingDetector load() {
    try (InputStream file =
        NaiveBayesBigramEncodingDetector.class.getResourceAsStream("nb-bigram.bin")) {
      return new NaiveBayesBigramEncodingDetector(
          new ByteArrayInputStream(requireNonNull(file).readAllBytes()));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
