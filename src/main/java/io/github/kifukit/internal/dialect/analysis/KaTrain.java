package io.github.kifukit.internal.dialect.analysis;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonToken;
import io.github.kifukit.game.Analysis;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.Base64;
import java.util.Comparator;
import java.util.List;
import java.util.zip.GZIPInputStream;

/**
 * Reads KaTrain's property. Its three values are each compressed with gzip and spelled in Base64.
 * The third is KataGo's answer in JSON, in black's view: {@code root} for the position as a whole,
 * and {@code moves} with a candidate under each point.
 */
final class KaTrain {
  private static final JsonFactory JSON = new JsonFactory();

  /** Real answers are about five times their compressed size. One far past that is cut short. */
  private static final int MOST_EXPANSION = 100;

  private record Candidate(int order, Analysis search) {}

  private final JsonParser json;
  private final GoPlace place;

  private KaTrain(JsonParser json, GoPlace place) {
    this.json = json;
    this.place = place;
  }

  /** Returns the candidates in KataGo's order, or else the root. A damaged value gives none. */
  static List<Analysis> read(List<String> values, GoPlace place) {
    if (values.size() < 3) {
      return List.of();
    }
    try (JsonParser json = JSON.createParser(unpack(values.get(2)))) {
      return new KaTrain(json, place).answer();
    } catch (IOException | IllegalArgumentException damaged) {
      return List.of();
    }
  }

  private static byte[] unpack(String value) throws IOException {
    byte[] packed = Base64.getMimeDecoder().decode(value);
    try (InputStream in = new GZIPInputStream(new ByteArrayInputStream(packed))) {
      return in.readNBytes((int) Math.min(1 << 26, (long) MOST_EXPANSION * packed.length));
    }
  }

  private List<Analysis> answer() throws IOException {
    List<Candidate> candidates = new ArrayList<>();
    List<Analysis> root = List.of();
    json.nextToken();
    for (String key = json.nextFieldName(); key != null; key = json.nextFieldName()) {
      boolean isObject = json.nextToken() == JsonToken.START_OBJECT;
      if (isObject && key.equals("root")) {
        root = List.of(candidate(1).search);
      } else if (isObject && key.equals("moves")) {
        while (json.nextFieldName() != null && json.nextToken() == JsonToken.START_OBJECT) {
          candidates.add(candidate(0));
        }
      } else {
        json.skipChildren();
      }
    }
    candidates.sort(Comparator.comparingInt(Candidate::order));
    return candidates.isEmpty() ? root : candidates.stream().map(Candidate::search).toList();
  }

  /**
   * Reads a search whose line starts with some moves that are played already, as the root's does.
   */
  private Candidate candidate(int played) throws IOException {
    Analysis search = Analysis.EMPTY;
    int order = Integer.MAX_VALUE;
    for (String key = json.nextFieldName(); key != null; key = json.nextFieldName()) {
      json.nextToken();
      switch (key) {
        case "order" -> order = json.getIntValue();
        case "winrate" ->
            search = search.withWinRate(Math.max(0, Math.min(1, json.getDoubleValue())));
        case "scoreLead" -> search = search.withLead(json.getDoubleValue());
        case "visits" -> search = search.withNodes(json.getLongValue());
        case "pv" -> search = search.withLine(place.follow(texts().stream().skip(played).toList()));
        default -> json.skipChildren();
      }
    }
    return new Candidate(order, search);
  }

  private List<String> texts() throws IOException {
    List<String> texts = new ArrayList<>();
    if (json.isExpectedStartArrayToken()) {
      for (String text = json.nextTextValue(); text != null; text = json.nextTextValue()) {
        texts.add(text);
      }
    }
    return texts;
  }
}
