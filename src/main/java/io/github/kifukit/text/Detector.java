package io.github.kifukit.text;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.util.Objects.requireNonNull;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.nio.charset.Charset;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.apache.tika.ml.chardetect.NaiveBayesBigramEncodingDetector;
import org.apache.tika.ml.chardetect.NaiveBayesBigramEncodingDetector.ScoreResult;

/** Asks Apache Tika's model which encoding some text is in. It is loaded on the first call. */
final class Detector {
  /**
   * An encoding that the text may be in, with a head start on the model's score, which is the
   * logarithm of a likelihood. Part of the head start can grow with each pair of bytes scored.
   */
  record Candidate(Charset charset, int headStart, int forEachPair) {}

  /** More text than this changes no answer. */
  private static final int SAMPLE = 1 << 10;

  private static final Map<Charset, Integer> CLASSES = new HashMap<>();
  private static final NaiveBayesBigramEncodingDetector MODEL = load();

  private Detector() {}

  /** Ranks the candidates. Where the model has nothing to say, their order stands. */
  static List<Charset> likeliestFirst(ByteBuffer bytes, List<Candidate> candidates) {
    ScoreResult result = MODEL.scoreClassesAndCount(words(bytes));
    return candidates.stream()
        .sorted(Comparator.comparingDouble(each -> result == null ? 0 : -score(each, result)))
        .map(Candidate::charset)
        .toList();
  }

  /** The model cannot speak against a declared encoding that it does not know. */
  private static double score(Candidate candidate, ScoreResult result) {
    Integer known = CLASSES.get(candidate.charset);
    return known == null
        ? Double.POSITIVE_INFINITY
        : result.scores[known] + candidate.headStart + candidate.forEachPair * result.scoredBigrams;
  }

  /** Returns the different words that are not ASCII. Moves and syntax would drown them. */
  private static byte[] words(ByteBuffer bytes) {
    Set<String> words = new LinkedHashSet<>();
    StringBuilder word = new StringBuilder();
    boolean isAscii = true;
    char previous = ' ';
    for (int i = bytes.position(), size = 0; i <= bytes.limit() && size < SAMPLE; i++) {
      char c = i < bytes.limit() ? (char) (bytes.get(i) & 0xFF) : ' ';
      boolean mayEndCharacter = previous > 0x7F && c >= '@' && c != ']';
      if (word.length() < SAMPLE && (c > 0x7F || Character.isLetter(c) || mayEndCharacter)) {
        word.append(c);
        isAscii &= c <= 0x7F;
      } else {
        size += !isAscii && words.add(word.toString()) ? word.length() : 0;
        word.setLength(0);
        isAscii = true;
      }
      previous = c;
    }
    return String.join(" ", words).getBytes(ISO_8859_1);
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
