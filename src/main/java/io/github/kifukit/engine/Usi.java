package io.github.kifukit.engine;

import static java.util.stream.Collectors.joining;

import io.github.kifukit.game.Analysis;
import io.github.kifukit.record.GameRecord;
import io.github.kifukit.record.Node;
import io.github.kifukit.record.Start;
import io.github.kifukit.shogi.Position;
import java.io.IOException;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The Universal Shogi Interface. Only squares, pieces and numbers of a record reach the engine. */
final class Usi implements Protocol {
  private static final Pattern OPTION = Pattern.compile("option\\s+name\\s+(.+?)\\s+type\\s.*");

  /**
   * Set where an engine has them: a book answers without a search, contempt favours whoever is to
   * move, and YaneuraOu would hold back its last line.
   */
  private static final Map<String, String> FOR_ANALYSIS =
      Map.of(
          "USI_OwnBook", "false",
          "OwnBook", "false",
          "BookFile", "no_book",
          "USI_Ponder", "false",
          "Contempt", "0",
          "PvInterval", "0",
          "ConsiderationMode", "true");

  private final EngineProcess engine;
  private final EngineSettings settings;
  private String name = "engine";

  /** Goes on from the first line of the answer to {@code usi}. */
  Usi(EngineProcess engine, EngineSettings settings, String first) throws IOException {
    this.engine = engine;
    this.settings = settings;
    Set<String> known = new TreeSet<>(String.CASE_INSENSITIVE_ORDER);
    // Every engine takes these two, whether it lists them or not.
    known.addAll(List.of("USI_Hash", "USI_Ponder"));
    for (String line = first; !line.equals("usiok"); line = engine.next()) {
      Matcher option = OPTION.matcher(line);
      if (option.matches()) {
        known.add(option.group(1));
      } else if (line.startsWith("id name ")) {
        name = line.substring("id name ".length());
      }
    }
    setOptions(known);
    engine.send("isready");
    while (!engine.next().equals("readyok")) {}
    engine.send("usinewgame");
  }

  private void setOptions(Set<String> known) throws EngineException {
    Map<String, String> options = new LinkedHashMap<>(FOR_ANALYSIS);
    options.keySet().removeIf(option -> !known.contains(option));
    if (settings.lines > 1) {
      options.put(known.contains("USI_MultiPV") ? "USI_MultiPV" : "MultiPV", "" + settings.lines);
    }
    options.putAll(settings.options);
    for (Map.Entry<String, String> option : options.entrySet()) {
      if (!known.contains(option.getKey())) {
        throw new EngineException(
            "the engine has no option " + option.getKey() + "; it has " + String.join(", ", known));
      }
      engine.send("setoption name " + option.getKey() + " value " + option.getValue());
    }
  }

  @Override
  public String name() {
    return name;
  }

  @Override
  public boolean plays(Start start) {
    return start instanceof Start.Shogi;
  }

  @Override
  public List<Analysis> search(GameRecord game, Node node) throws IOException {
    Position position = game.cursor().goTo(node).shogiPosition();
    int choices = position.legalMoves().size();
    if (choices == 0) {
      return List.of(
          Analysis.EMPTY.withMate(Analysis.Mate.in(0, position.sideToMove().opponent())));
    }
    engine.send(positionCommand(game.cursor().shogiPosition(), node));
    UsiReport report = new UsiReport(position);
    String verdict = listen(report);
    if (verdict.matches("bestmove\\s+win")) {
      return List.of(
          Analysis.EMPTY.withMate(new Analysis.Mate(position.sideToMove(), Optional.empty())));
    }
    List<Analysis> found = report.searches();
    // An engine need not think about a forced move, or before it resigns.
    if (found.isEmpty() && choices > 1 && !verdict.contains("resign")) {
      throw engine.failure("moved without a score, as from a book");
    }
    return found;
  }

  /** All moves are sent, so that the engine can see a repetition. */
  private static String positionCommand(Position start, Node node) {
    String moves =
        Protocol.lineTo(node).stream()
            .flatMap(each -> each.shogiMove().stream())
            .map(move -> " " + move.notation())
            .collect(joining());
    return (start.equals(Position.initial())
            ? "position startpos"
            : "position sfen " + start.toSfen())
        + (moves.isEmpty() ? "" : " moves" + moves);
  }

  /**
   * Runs a search, and returns its {@code bestmove} line. We keep the time ourselves, since engines
   * spend only a part of a byoyomi, and we stop one that runs past its nodes.
   */
  private String listen(UsiReport report) throws IOException {
    boolean isTimed = settings.nodes == 0;
    engine.send(isTimed ? "go infinite" : "go nodes " + settings.nodes);
    long end = System.nanoTime() + settings.time.toNanos();
    boolean isStopped = false;
    while (true) {
      String line = isTimed && !isStopped ? engine.nextBefore(end) : engine.next();
      if (line != null && line.startsWith("bestmove")) {
        return line;
      }
      if (line != null && report.add(line) && !isStopped) {
        engine.renewTimeout();
      }
      if (!isStopped && (line == null || (!isTimed && report.nodes() >= settings.nodes))) {
        engine.send("stop");
        isStopped = true;
      }
    }
  }
}
