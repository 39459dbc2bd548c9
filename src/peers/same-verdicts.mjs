// node same-verdicts.mjs FILE COUNTS
// FILE is what VerdictDump wrote. After each move, tsshogi must give our verdicts.
import fs from "node:fs";
import * as tsshogi from "tsshogi";
import { assertPinned, count } from "./counts.mjs";

const { Color, JishogiDeclarationRule: Rule, Square } = tsshogi;

// tsshogi has no test for mate, but tells a legal move from an illegal one.
function canMove(position) {
  const held = position.hand(position.color).counts.filter((piece) => piece.count > 0);
  const origins = [...position.board.listSquaresByColor(position.color), ...held.map((piece) => piece.type)];
  return origins.some((from) =>
    Square.all.some((to) => {
      const move = position.createMove(from, to);
      return move && (position.isValidMove(move) || position.isValidMove(move.withPromote()));
    }),
  );
}

function verdicts(record) {
  const { position } = record;
  const declare = (rule) => tsshogi.judgeJishogiDeclaration(rule, position, position.color);
  return {
    mate: position.checked && !canMove(position),
    occurrences: record.getRepetitionCount(position),
    perpetualCheck: record.perpetualCheck ?? "none",
    blackPoints: tsshogi.countJishogiPoint(position, Color.BLACK),
    whitePoints: tsshogi.countJishogiPoint(position, Color.WHITE),
    blackDeclares: tsshogi.countJishogiDeclarationPoint(position, Color.BLACK),
    whiteDeclares: tsshogi.countJishogiDeclarationPoint(position, Color.WHITE),
    by24: declare(Rule.GENERAL24).toUpperCase().replace("LOSE", "LOSS"),
    // Only wins are compared: with too few points tsshogi says draw, and CSA's rules say loss.
    winsBy27: declare(Rule.GENERAL27) === "win",
  };
}

const [dump, pinned] = process.argv.slice(2);
let record;
for (const line of fs.readFileSync(dump, "utf8").trimEnd().split("\n")) {
  const [step, ours] = line.split("\t");
  if (step.startsWith("sfen ")) {
    record = new tsshogi.Record(tsshogi.Position.newBySFEN(step.slice("sfen ".length)));
    count("games");
  } else if (!record.append(record.position.createMoveByUSI(step))) {
    throw new Error(`tsshogi refuses ${step} after ${record.usi}`);
  }
  const theirs = verdicts(record);
  const same = Object.values(theirs).join(" ") === ours;
  count(same ? "positions with the same verdicts" : "positions with other verdicts");
  if (!same) {
    console.log(`${record.usi}\n  ours: ${ours}\n  tsshogi: ${JSON.stringify(theirs)}`);
    process.exitCode = 1;
  }
  // So that the counts show that each verdict was really tried.
  if (theirs.mate) count("mates");
  if (theirs.occurrences >= 4) count("repetitions");
  if (theirs.perpetualCheck !== "none") count(`perpetual checks by ${theirs.perpetualCheck}`);
  if (theirs.by24 !== "LOSS") count(`declarations that ${theirs.by24.toLowerCase()} by 24 points`);
  if (theirs.winsBy27) count("declarations that win by 27 points");
}
assertPinned(pinned);
