package io.github.kifukit.internal.decode;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.nio.charset.Charset;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.ToDoubleFunction;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.tika.ml.chardetect.NaiveBayesBigramEncodingDetector;

/** Asks Apache Tika's model which encoding some text is in. It is loaded on the first call. */
final class Detector {
  /** Bytes beyond ASCII, the second bytes that they may have, and the letters around them. */
  private static final Pattern WORD =
      Pattern.compile("[A-Za-z]{0,8}+(?:[\\x80-\\xFF][@-\\\\^-~]?+[A-Za-z]{0,8}+){1,32}+");

  /** More words than this change no answer. */
  private static final int SAMPLE = 64;

  private static final Map<Charset, Integer> CLASSES = new HashMap<>();
  private static final NaiveBayesBigramEncodingDetector MODEL = load();

  private Detector() {}

  /** Ranks charsets by the model's cost of the text in each, times the charset's weight. */
  static List<Charset> likeliestFirst(ByteBuffer bytes, Map<Charset, Double> weights) {
    double[] scores = MODEL.scoreClasses(words(bytes));
    // The model cannot speak against a declared encoding that it does not know.
    ToDoubleFunction<Charset> cost =
        each ->
            scores == null || !CLASSES.containsKey(each)
                ? 0
                : -scores[CLASSES.get(each)] * requireNonNull(weights.get(each));
    return weights.keySet().stream().sorted(Comparator.comparingDouble(cost)).toList();
  }

  /** Returns the different words that are not ASCII. Moves and syntax would drown them. */
  private static byte[] words(ByteBuffer bytes) {
    String raw = Framing.latin1(bytes, bytes.position(), bytes.limit());
    Stream<String> words = WORD.matcher(raw).results().map(MatchResult::group);
    return words.distinct().limit(SAMPLE).collect(joining(" ")).getBytes(ISO_8859_1);
  }

  private static NaiveBayesBigramEncodingDetector load() {
    try (InputStream file =
        NaiveBayesBigramEncodingDetector.class.getResourceAsStream("nb-bigram.bin")) {
      var model =
          new NaiveBayesBigramEncodingDetector(
              new ByteArrayInputStream(requireNonNull(file).readAllBytes()));
      for (int i = 0; i < model.getNumClasses(); i++) {
        int number = i;
        Encodings.named(model.getLabel(i).replace("-HKSCS", ""))
            .ifPresent(charset -> CLASSES.put(charset, number));
      }
      return model;
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
