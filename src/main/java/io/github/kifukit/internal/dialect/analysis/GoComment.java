package io.github.kifukit.internal.dialect.analysis;

import io.github.kifukit.game.Analysis;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * The lines of a comment that KaTrain or KataGo wrote. People write the same words, so a line
 * counts only between KaTrain's invisible marks, or if all of it has KataGo's exact form.
 */
public final class GoComment {
  /** KaTrain puts this between its text and the user's. */
  private static final String SEPARATOR = "\u3164\u3164";

  private static final String END = "\u3164\u200b";

  /** KaTrain's first three lines, in any of its languages: the move, the lead and the win rate. */
  private static final Pattern KATRAIN =
      Pattern.compile(
          "[^:\\n]{1,20}: [BW] (?<move>\\w{2,4})\\n"
              + "(?<label>[^:：\\n]{1,20})[:：] ?(?<leader>\\p{L})\\+(?<lead>\\d+\\.\\d)\\n"
              + "[^:：\\n]{1,20}[:：] ?(?<favourite>\\p{L}) (?<rate>\\d+\\.\\d)%");

  private static final Pattern KATRAIN_LINE =
      Pattern.compile("[^:：]{1,20}[:：] ?[BW](?<points>(?:[A-Z]{1,2}\\d|pass)[\\w ]*)");

  /** The first letters of "white" in KaTrain's languages. */
  private static final Set<String> WHITE = Set.of("W", "白", "백", "Б");

  /** The labels of the lead in French and Turkish, where B stands for blanc and beyaz. */
  private static final Set<String> B_IS_WHITE = Set.of("Score ", "Skor");

  /** Before 1.16, B is black in every language. */
  private static final Pattern UNTRANSLATED = Pattern.compile("KaTrain:1\\.(\\d|1[0-5])\\b.*");

  /** White wins, black wins, no result, and white's lead. A later search has its visits in rv. */
  private static final Pattern KATAGO =
      Pattern.compile(
          "(?:Pass for ko )?[01]\\.\\d\\d (?<rate>[01]\\.\\d\\d) -?[01]\\.\\d\\d"
              + " (?<lead>-?\\d+\\.\\d)(?: v=\\d+(?= rv))? r?v=(?<visits>\\d+)"
              + "(?: weight=\\d+\\.\\d\\d)?(?: result=\\S+)?");

  private final List<String> lines;
  private final BitSet used = new BitSet();
  private Analysis figures = Analysis.EMPTY;
  private List<String> vertices = List.of();
  private @Nullable Matcher kaTrainsHead;

  private GoComment(List<String> lines) {
    this.lines = lines;
  }

  /** Finds the analysis in the text of a comment. Most have none, which is quick to see. */
  public static GoComment of(String text) {
    boolean mayHaveSome = text.contains(END) || text.contains(" v=");
    GoComment comment = new GoComment(mayHaveSome ? List.of(text.split("\n", -1)) : List.of());
    comment.readLines();
    return comment;
  }

  private void readLines() {
    int start = -1;
    for (int i = 0; i < lines.size(); i++) {
      Matcher kataGo = KATAGO.matcher(lines.get(i));
      if (kataGo.matches()) {
        used.set(i);
        figures = figures.or(kataGosFigures(kataGo));
      } else if (i + 2 < lines.size() && headAt(i).matches()) {
        start = i;
      } else if (lines.get(i).contains(SEPARATOR)) {
        start = -1;
      } else if (start >= 0 && lines.get(i).contains(END)) {
        // What follows the mark was added by someone else, so that line stays.
        readKaTrain(start, lines.get(i).endsWith(END) ? i + 1 : i);
        start = -1;
      }
    }
  }

  private static Analysis kataGosFigures(Matcher line) {
    return Analysis.EMPTY
        .withWinRate(Numbers.chance(line.group("rate"), 0).doubleValue())
        .withLead(Numbers.in(line.group("lead")).negate().doubleValue())
        .withNodes(Numbers.count(line.group("visits")));
  }

  private Matcher headAt(int index) {
    return KATRAIN.matcher(String.join("\n", lines.subList(index, index + 3)));
  }

  private void readKaTrain(int from, int to) {
    used.set(isSeparator(from - 1) ? from - 1 : from, isSeparator(to) ? to + 1 : to);
    Matcher head = headAt(from);
    if (kaTrainsHead != null || !head.matches()) {
      return;
    }
    kaTrainsHead = head;
    // The line is the best one of the position before. It goes on from here if it was followed.
    vertices =
        lines.subList(from, to).stream()
            .map(KATRAIN_LINE::matcher)
            .filter(Matcher::matches)
            .map(line -> List.of(line.group("points").split(" ", -1)))
            .findFirst()
            .filter(line -> line.get(0).equals(head.group("move")))
            .map(line -> line.subList(1, line.size()))
            .orElse(List.of());
  }

  private boolean isSeparator(int index) {
    return index >= 0 && index < lines.size() && lines.get(index).equals(SEPARATOR);
  }

  private static Analysis kaTrainsFigures(Matcher head, String program) {
    boolean whiteIsB =
        B_IS_WHITE.contains(head.group("label")) && !UNTRANSLATED.matcher(program).matches();
    Set<String> white = whiteIsB ? Set.of("B", "W") : WHITE;
    BigDecimal lead = Numbers.in(head.group("lead"));
    BigDecimal rate = Numbers.chance(head.group("rate"), 2);
    return Analysis.EMPTY
        .withLead((white.contains(head.group("leader")) ? lead.negate() : lead).doubleValue())
        .withWinRate(
            (white.contains(head.group("favourite")) ? BigDecimal.ONE.subtract(rate) : rate)
                .doubleValue());
  }

  /** Whether any line is analysis. */
  public boolean hasAnalysis() {
    return !used.isEmpty();
  }

  /** Whether the line with an index is analysis. */
  public boolean uses(int index) {
    return used.get(index);
  }

  /** Whether the analysis names points of the board, as KaTrain's does. */
  public boolean namesPoints() {
    return kaTrainsHead != null;
  }

  /** Whether it is the search that chose the node's move, as KataGo's is. */
  public boolean isMovers() {
    return hasAnalysis() && kaTrainsHead == null;
  }

  /** Returns the lines of the analysis, in a form that a user's text may follow. */
  public List<String> linesBeforeText() {
    List<String> own = new ArrayList<>();
    used.stream().filter(index -> !isSeparator(index)).mapToObj(lines::get).forEach(own::add);
    if (kaTrainsHead != null) {
      // Without it, KaTrain would take the text for its own and drop it.
      own.add(SEPARATOR);
    }
    return own;
  }

  /** Returns the one search that the comment tells of, or none. The program is the value of AP. */
  public List<Analysis> searches(GoPlace place, String program) {
    Analysis search = kaTrainsHead == null ? figures : kaTrainsFigures(kaTrainsHead, program);
    return hasAnalysis() ? List.of(search.withLine(place.follow(vertices))) : List.of();
  }
}
