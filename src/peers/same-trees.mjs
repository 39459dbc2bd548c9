// node same-trees.mjs FOLDER, beside the generated JavaScript parsers.
// Parses each text in the folder, and compares with the tree that Java made of it.
import fs from "node:fs";
import path from "node:path";
import antlr4 from "antlr4";

const startRules = { Kif: "game", Ki2: "game", Sgf: "collection", Csa: "games", Usi: "games" };
const folder = process.argv[2];
const texts = fs.readdirSync(folder).filter((name) => !name.endsWith(".tree"));
const different = [];
for (const name of texts) {
  const grammar = path.extname(name).slice(1);
  const { default: Lexer } = await import(`./${grammar}Lexer.js`);
  const { default: Parser } = await import(`./${grammar}Parser.js`);
  const file = path.join(folder, name);
  const lexer = new Lexer(antlr4.CharStreams.fromString(fs.readFileSync(file, "utf8")));
  const parser = new Parser(new antlr4.CommonTokenStream(lexer));
  const tree = parser[startRules[grammar]]().toStringTree(parser.ruleNames);
  if (tree !== fs.readFileSync(`${file}.tree`, "utf8")) different.push(name);
}
console.log(`JavaScript: ${texts.length - different.length} of ${texts.length} trees are Java's.`, ...different);
process.exit(different.length === 0 && texts.length > 0 ? 0 : 1);
