// node same-moves.mjs FOLDER COUNTS
// Each subfolder has an original and what we converted it to. Wherever a peer reads the original,
// it must find the same moves in our files. Where we repaired the original, the peer may well have
// made another game of it; each such file is pinned in the counts.
import { createHash } from "node:crypto";
import fs from "node:fs";
import path from "node:path";
import jsonKifuFormat from "json-kifu-format";
import { assertPinned, count } from "./counts.mjs";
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

const digest = (file) => createHash("sha1").update(fs.readFileSync(file)).digest("hex").slice(0, 8);

function attempt(reader, file) {
  try {
    return reader.read(path.extname(file).slice(1), fs.readFileSync(file));
  } catch {
    return undefined;
  }
}

const [games, pinned] = process.argv.slice(2);
for (const game of fs.readdirSync(games)) {
  const folder = path.join(games, game);
  const original = fs.readdirSync(folder).find((name) => name.startsWith("original."));
  const facts = JSON.parse(fs.readFileSync(path.join(folder, "facts.json"), "utf8"));
  for (const reader of readers.filter(({ from }) => from.includes(path.extname(original).slice(1)))) {
    const expected = attempt(reader, path.join(folder, original));
    if (!expected) {
      count(`${reader.name} cannot read the original`);
      continue;
    }
    for (const target of reader.to) {
      const file = path.join(folder, `ours.${target}`);
      const outcome = fs.existsSync(file) ? compare(attempt(reader, file), expected, target, facts) : "not written";
      count(`${reader.name} on our ${target}, ${outcome}`);
      if (outcome !== "same") console.log(`${outcome}: ${reader.name} on our ${target} of ${facts.file}`);
      if (outcome === "different" || outcome === "unreadable") process.exitCode = 1;
    }
  }
}
assertPinned(pinned);

function compare(actual, expected, target, facts) {
  if (!actual) return "unreadable";
  const compared = ["csa", "usi"].includes(target) ? 1 : Infinity;
  if (String(actual.slice(0, compared)) === String(expected.slice(0, compared))) return "same";
  // The counts name the file by a digest of its bytes, so that no other can take its excuse.
  return facts.repaired ? `different after our repair of ${digest(facts.file)}` : "different";
}
