// node same-records.mjs ROWS COUNTS NAME.jsonl...
// Holds what each starter printed against what kifukit read, which RecordDump wrote to ROWS. A file
// that kifukit reads without a repair or a guess must be the same; the other outcomes are pinned.
import fs from "node:fs";
import path from "node:path";
import { assertPinned, count } from "./counts.mjs";

const [rows, pinned, ...outputs] = process.argv.slice(2);
const linesOf = (file) => fs.readFileSync(file, "utf8").split("\n").filter(Boolean);

const files = new Map();
let games;
for (const row of linesOf(rows)) {
  const [kind, ...cells] = row.split(" ").map(decodeURIComponent);
  if (kind === "file") files.set(cells[0], (games = []));
  else if (kind === "game") games.push({ encoding: cells[0], isOtherGame: cells[1] === "true", problem: [], header: [], node: [] });
  else games.at(-1)[kind].push(cells);
}

const usiSquare = (square) => `${Math.floor(square / 10)}${" abcdefghi"[square % 10]}`;
const USI_PIECES = { 歩: "P", 香: "L", 桂: "N", 銀: "S", 金: "G", 角: "B", 飛: "R" };

function notation(node, pass) {
  if (node.color) return `${node.color}[${node.point === pass ? "" : node.point}]`;
  if (!node.to) return "";
  const origin = node.origin ? usiSquare(node.origin) : `${USI_PIECES[node.text.match(/[歩香桂銀金角飛]/)]}*`;
  return origin + usiSquare(node.to) + (node.promotes ? "+" : "");
}

// The nodes of a line and of its variations in kifukit's order, as RecordDump's cells.
function cellsOf(line, depth, pass) {
  const own = line.map((node, index) => {
    const seconds = node.seconds ?? node.secondsLeft ?? node.seconds_left ?? null;
    const time = seconds === null ? "" : `${Math.round(1000 * seconds)}`;
    return [`${depth + index}`, notation(node, pass), time, node.comments.join("\n")];
  });
  const variations = line.map((node, index) => (node.variations ?? []).flatMap((other) => cellsOf(other, depth + index, pass)));
  return [...own, ...variations.reverse().flat()];
}

// kifukit takes a KIF evaluation out of its comment, and makes an empty node of a summary's ending.
function comparable(nodes) {
  const withoutEvaluation = (comment) => comment.split("\n").filter((line) => !line.startsWith("*評価値=")).join("\n");
  return nodes
    .map(([depth, move, time, comment]) => [depth, move, time, withoutEvaluation(comment)])
    .filter(([, ...content]) => content.some(Boolean));
}

// Returns the first place where a starter's game is not kifukit's.
function difference(ours, theirs) {
  const pass = parseInt(new Map(theirs.headers).get("SZ")) > 19 ? "" : "tt";
  const line = theirs.nodes ?? [{ comments: theirs.comments }, ...theirs.moves];
  const [expected, actual] = [ours.node, cellsOf(line, 0, pass)].map((nodes) => comparable(nodes).map((cells) => JSON.stringify(cells)));
  for (let index = 0; index < Math.max(expected.length, actual.length); index++) {
    if (expected[index] !== actual[index]) return `node ${actual[index]} is not ${expected[index]}`;
  }
  const missing = ours.header.find(([key, value]) => !theirs.headers.some((header) => header[0] === key && header[1] === value));
  return missing && `it lacks the header ${JSON.stringify(missing)}`;
}

function kindOf(ours) {
  const has = (test) => ours.some((game) => game.problem.some(([kind]) => test(kind, game)));
  if (ours.some((game) => game.isOtherGame)) return "SGF of another game than Go";
  if (has((kind, game) => kind === "ENCODING" && game.encoding !== "windows-31j")) return "in a guessed encoding";
  return has((kind) => kind !== "ILLEGAL_MOVE") ? "faulty" : "sound";
}

for (const output of outputs) {
  const starter = path.parse(output).name;
  const read = new Map(linesOf(output).map((line) => Object.values(JSON.parse(line))));
  for (const [file, ours] of files) {
    const [kind, theirs] = [kindOf(ours), read.get(file)];
    const why =
      theirs?.length === ours.length
        ? ours.map((game, index) => difference(game, theirs[index])).find(Boolean)
        : `it reads ${theirs?.length ?? 0} games of ${ours.length}`;
    count(`${starter}, ${kind}, ${!theirs ? "refused" : why ? "different" : "same"}`);
    if (why && kind === "sound") {
      console.error(`${starter}, ${file}: ${why}`);
      process.exitCode = 1;
    }
  }
}
assertPinned(pinned, "GOLDEN=write .ci/grammars");
