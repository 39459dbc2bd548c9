// node same-moves.mjs FOLDER
// Each subfolder has an original and what we converted it to. Wherever a peer reads the original,
// it must find the same moves in our files.
import fs from "node:fs";
import path from "node:path";
import jsonKifuFormat from "json-kifu-format";
import { decode, peers } from "./peers.mjs";

// Each line from the root to a leaf, main line first.
function lines(root, childrenOf, moveOf) {
  const found = [];
  const waiting = [[root, ""]];
  while (waiting.length > 0) {
    const [node, before] = waiting.pop();
    const line = before + (moveOf(node) ?? "");
    const children = childrenOf(node);
    if (children.length === 0) found.push(line);
    waiting.push(...children.map((child) => [child, line]).reverse());
  }
  return [...new Set(found)];
}

function tsshogiLines(format, bytes) {
  const childrenOf = (node) => {
    const children = [];
    for (let child = node.next; child; child = child.branch) children.push(child);
    return children;
  };
  return lines(peers[format].read(bytes).first, childrenOf, (node) => node.move.usi);
}

function sabakiLines(_, bytes) {
  const moveOf = ({ data }) => (data.B ? `B[${data.B[0]}]` : data.W && `W[${data.W[0]}]`);
  return lines(peers.sgf.read(bytes)[0], (node) => node.children, moveOf);
}

function jsonKifuFormatLines(format, bytes) {
  const parse = { kif: "parseKIF", ki2: "parseKI2", csa: "parseCSA", jkf: "parseJKF" }[format];
  const player = jsonKifuFormat.JKFPlayer[parse](decode(bytes).replace(/^\uFEFF/, ""));
  player.goto(Infinity);
  const tail = (line, index) => ({ line, index });
  const childrenOf = ({ line, index }) =>
    line[index + 1] ? [tail(line, index + 1), ...(line[index + 1].forks ?? []).map((fork) => tail(fork, 0))] : [];
  const moveOf = ({ line, index }) => {
    const move = line[index]?.move;
    return move && [move.from?.x, move.from?.y, move.piece, move.to.x, move.to.y, move.promote ? "+" : ""].join("");
  };
  return lines(tail(player.kifu.moves, 0), childrenOf, moveOf);
}

const readers = [
  { name: "tsshogi", read: tsshogiLines, from: ["kif", "ki2", "csa", "jkf"], to: ["kif", "ki2", "csa", "jkf", "usi"] },
  { name: "json-kifu-format", read: jsonKifuFormatLines, from: ["kif", "ki2", "csa", "jkf"], to: ["jkf"] },
  { name: "@sabaki/sgf", read: sabakiLines, from: ["sgf"], to: ["sgf"] },
];

const counts = {};
const failures = [];
for (const game of fs.readdirSync(process.argv[2])) {
  const folder = path.join(process.argv[2], game);
  const source = fs.readdirSync(folder).find((name) => name.startsWith("original."));
  const format = path.extname(source).slice(1);
  const facts = JSON.parse(fs.readFileSync(path.join(folder, "facts.json"), "utf8"));
  for (const reader of readers.filter(({ from }) => from.includes(format))) {
    let expected;
    try {
      expected = reader.read(format, fs.readFileSync(path.join(folder, source)));
    } catch {
      continue;
    }
    for (const target of reader.to) {
      const file = path.join(folder, `ours.${target}`);
      if (!fs.existsSync(file)) continue;
      const compared = ["csa", "usi"].includes(target) ? 1 : Infinity;
      let same;
      try {
        same = String(reader.read(target, fs.readFileSync(file)).slice(0, compared)) === String(expected.slice(0, compared));
      } catch {
        same = false;
      }
      // Where we repaired the original, the peer may well have made another game of it.
      const outcome = same ? "same" : facts.repaired ? "different after a repair" : "different";
      const count = (counts[`${reader.name} on our ${target}`] ??= {});
      count[outcome] = (count[outcome] ?? 0) + 1;
      if (!same) console.log(`${outcome}: ${reader.name} on our ${target} of ${facts.file}`);
      if (outcome === "different") failures.push(file);
    }
  }
}
console.table(counts);
process.exit(failures.length === 0 && Object.keys(counts).length > 0 ? 0 : 1);
