package io.github.kifukit.problem;

import static io.github.kifukit.problem.Verdict.RIGHT;
import static io.github.kifukit.problem.Verdict.UNSETTLED;
import static io.github.kifukit.problem.Verdict.WRONG;

import io.github.kifukit.game.Color;
import io.github.kifukit.property.Property;
import io.github.kifukit.property.Remarks.Judgement;
import io.github.kifukit.record.Comment;
import io.github.kifukit.record.Ending;
import io.github.kifukit.record.Node;
import java.util.List;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** The ways in which authors mark a node as right or wrong. */
final class Marks {
  private record Mark(Verdict verdict, Predicate<Subject> isOn) {}

  private record Subject(Node node, Color solver, List<String> texts) {
    boolean isSolversMove() {
      return node.move().filter(move -> move.color() == solver).isPresent();
    }

    boolean has(Judgement judgement) {
      return node.remarks().strength(judgement) > 0;
    }

    boolean favors(Color side) {
      return has(side == Color.BLACK ? Judgement.GOOD_FOR_BLACK : Judgement.GOOD_FOR_WHITE);
    }

    boolean endsIn(Ending ending) {
      return node.ending().filter(ending::equals).isPresent();
    }
  }

  // A word counts only as a clause of its own: a failure's comment often mentions the answer.
  private static final String OPENS = "(?<![^\\s\\p{P}|])(?<![\\p{L}\\d] )";
  private static final String CLOSES = "(?= *(?:$|[\\n.,;:!|()\\[\\]。、，；：！（）【】—]|- ))";
  private static final String FIGURE = "[図图圖도]? ?[\\d０-９]*(?:です|了|입니다)?";
  private static final String FAILS = "(?:失敗|失败|错误|錯誤|오답|실패)" + FIGURE;

  private static final Predicate<Subject> BLACK_FAILS = says("(?:[黑黒]棋?|先手|흑 ?)" + FAILS);
  private static final Predicate<Subject> WHITE_FAILS = says("(?:白棋?|後手|백 ?)" + FAILS);

  /** Such as 黑1是正解. With 才, 不 or a letter, the comment points to another move. */
  private static final Predicate<Subject> PRAISES_MOVE =
      says("[黑白](?:棋|\\d+)[\\p{IsHan}&&[^才不]]{0,2}[是为]正解(?:的第一步)?");

  /** The first mark that a node bears decides. */
  private static final List<Mark> TABLE =
      List.of(
          new Mark(
              WRONG, at -> at.node.properties().stream().map(Property::id).anyMatch("WV"::equals)),
          new Mark(WRONG, at -> at.isSolversMove() && at.has(Judgement.BAD_MOVE)),
          new Mark(WRONG, at -> at.endsIn(Ending.of(Ending.Kind.NO_MATE))),
          new Mark(WRONG, contains("^\\s*[✗✘×](?![\\p{L}&&[^失错錯]])")),
          // Programs put this word before or after the author's own text, often without a space.
          new Mark(RIGHT, contains("^\\s*RIGHT(?![A-Z]| [a-z])|(?<![A-Z]|\\p{L} )RIGHT\\s*$")),
          new Mark(RIGHT, contains("^\\s*(?:[✓✔]|\\+\\s*$)")),
          new Mark(WRONG, says("(?:wrong|incorrect|not (?:right|correct))(?: answer| move)?")),
          new Mark(WRONG, says("(?:これは)?" + FAILS)),
          new Mark(WRONG, at -> (at.solver == Color.BLACK ? BLACK_FAILS : WHITE_FAILS).test(at)),
          new Mark(WRONG, contains("不是?正[解确確]|正解では(?:ない|ありません)|(?:정해|정답)[가이] 아")),
          new Mark(RIGHT, says("(?:also |that's )?(?:right|correct(?: answer| solution)?)")),
          new Mark(RIGHT, says("(?:これ[がでも]|这是)?(?:正解|正确|正確|정해|정답)" + FIGURE)),
          new Mark(RIGHT, PRAISES_MOVE.and(Subject::isSolversMove)),
          new Mark(WRONG, at -> at.favors(at.solver.opponent())),
          new Mark(RIGHT, at -> at.favors(at.solver)),
          new Mark(RIGHT, at -> at.isSolversMove() && at.has(Judgement.GOOD_MOVE)),
          new Mark(RIGHT, at -> at.endsIn(Ending.of(Ending.Kind.MATE, at.solver))));

  private Marks() {}

  /** Returns what the node itself says, whatever stands before and after it. */
  static Verdict on(Node node, Color solver) {
    if (!node.isAnnotated() && node.ending().isEmpty()) {
      return UNSETTLED;
    }
    Stream<String> comment =
        node.comment().stream()
            .flatMap(whole -> whole.lines().stream())
            .filter(line -> !line.analysis())
            .map(Comment.Line::text);
    Stream<String> names = Stream.concat(node.remarks().name().stream(), node.bookmarks().stream());
    Subject subject = new Subject(node, solver, Stream.concat(comment, names).toList());
    return TABLE.stream()
        .filter(mark -> mark.isOn.test(subject))
        .map(Mark::verdict)
        .findFirst()
        .orElse(UNSETTLED);
  }

  private static Predicate<Subject> says(String clause) {
    return contains("(?i)" + OPENS + clause + CLOSES);
  }

  private static Predicate<Subject> contains(String regex) {
    Predicate<String> isFound = Pattern.compile(regex).asPredicate();
    return subject -> subject.texts.stream().anyMatch(isFound);
  }
}
