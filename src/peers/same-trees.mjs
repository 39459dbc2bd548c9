// node same-trees.mjs FOLDER COUNTS, beside the generated JavaScript parsers.
// Parses each text in the folder, and compares with the tree that Java made of it.
import fs from "node:fs";
import path from "node:path";
import antlr4 from "antlr4";
import { assertPinned, count } from "./counts.mjs";

const startRules = { Kif: "game", Ki2: "game", Sgf: "collection", Csa: "games", Usi: "games", Gib: "file", Ngf: "file", Ugf: "file" };
const [folder, pinned] = process.argv.slice(2);
const texts = fs.readdirSync(folder).filter((name) => !name.endsWith(".tree"));
for (const name of texts) {
  const grammar = path.extname(name).slice(1);
  const { default: Lexer } = await import(`./${grammar}Lexer.js`);
  const { default: Parser } = await import(`./${grammar}Parser.js`);
  const file = path.join(folder, name);
  const lexer = new Lexer(antlr4.CharStreams.fromString(fs.readFileSync(file, "utf8")));
  const parser = new Parser(new antlr4.CommonTokenStream(lexer));
  let errors = 0;
  parser.removeErrorListeners();
  parser.addErrorListener(Object.assign(new antlr4.error.ErrorListener(), { syntaxError: () => errors++ }));
  const root = parser[startRules[grammar]]();
  const tree = errors > 0 ? "syntax error" : root.toStringTree(parser.ruleNames);
  if (tree !== fs.readFileSync(`${file}.tree`, "utf8")) throw new Error(`Java has another tree of ${file}`);
  count(`${grammar} ${errors > 0 ? "syntax error in both" : "same tree"}`);
}
assertPinned(pinned);
