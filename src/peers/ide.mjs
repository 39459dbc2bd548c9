// node ide.mjs FOLDER
// Debugs each grammar under the conditions of VS Code's ANTLR extension 2.4.7, which no registry
// has: with its ANTLR tool, a later release of its runtime, our settings and our launch entries, and with a default
// charset that is not UTF-8. FOLDER takes the generated files.
import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import fs from "node:fs";
import path from "node:path";
import { CharStream, CommonTokenStream, InterpreterDataReader, LexerInterpreter, ParserInterpreter, ParserRuleContext } from "antlr4ng";

const project = path.resolve(import.meta.dirname, "../..");
const tool = path.join(import.meta.dirname, "node_modules/antlr4ng-cli/antlr4-4.13.2-SNAPSHOT-complete.jar");
const output = path.resolve(process.argv[2]);
const read = (...names) => fs.readFileSync(path.resolve(project, ...names), "utf8");
const settings = JSON.parse(read(".vscode/settings.json"))["antlr4.generation"];
const entries = JSON.parse(read(".vscode/launch.json").replaceAll("${workspaceFolder}/", "")).configurations;
const grammars = fs.readdirSync(path.join(project, "grammars")).filter((name) => name.endsWith(".g4"));

// The extension compiles each grammar alone, imported ones too, and shows every message as a problem.
function open(grammar) {
  const options = ["-o", output, "-Xexact-output-dir", "-no-listener", ...(settings.additionalParameters ?? [])];
  const run = spawnSync("java", ["-Dfile.encoding=windows-1252", "-jar", tool, ...options, grammar], {
    cwd: path.join(project, "grammars"),
    encoding: "utf8",
  });
  assert.equal(run.stderr, "", `${grammar} opens with problems`);
}

// The first element of each alternative of a rule, where a group stands for its own first elements.
// A labelled element is given as its label, such as "mark=".
function firstElements(source, rule) {
  const body = source.replace(/\/\/.*/g, "").match(new RegExp(`^${rule}\\s*:([^;]*);`, "m"))[1];
  const elements = [];
  const groupIsFirst = [true];
  let isFirst = true;
  for (const word of body.match(/\w+\s*\+?=|\w+|\S/g)) {
    if (word === "(") groupIsFirst.push(isFirst);
    else if (word === "|") isFirst = groupIsFirst.at(-1);
    else {
      if (word === ")") groupIsFirst.pop();
      else if (isFirst) elements.push(word);
      isFirst = false;
    }
  }
  return elements;
}

// The rules of a tree in which a breakpoint shows <missing next>. The extension looks for the place
// among the rule's first elements alone, and takes any rule there, or else the token that comes next.
function* rulesWithoutPlace(node, source, { ruleNames, vocabulary }) {
  const rule = ruleNames[node.ruleIndex];
  const token = node.children[0]?.symbol;
  const isPlace = (element) => ruleNames.includes(element) || (token && element === vocabulary.getSymbolicName(token.type));
  if (!firstElements(source, rule).some(isPlace)) yield rule;
  for (const child of node.children) {
    if (child instanceof ParserRuleContext) yield* rulesWithoutPlace(child, source, { ruleNames, vocabulary });
  }
}

function listedWithoutPlace(parser) {
  const section = read("grammars/README.md").split("#### Where the marker is lost")[1].split("\n#")[0];
  const row = section.split("\n").find((line) => line.startsWith(`| \`${parser}\` |`)) ?? "";
  return row.match(/\w+/g)?.slice(1) ?? [];
}

function debug({ grammar, startRule, input }) {
  const name = path.basename(grammar, "Parser.g4");
  const load = (half) => InterpreterDataReader.parseInterpreterData(read(output, `${name}${half}.interp`));
  const { vocabulary, ruleNames, channels, modes, atn } = load("Lexer");
  const lexer = new LexerInterpreter(name, vocabulary, ruleNames, channels, modes, atn, CharStream.fromString(read(input)));
  const data = load("Parser");
  const parser = new ParserInterpreter(name, data.vocabulary, data.ruleNames, data.atn, new CommonTokenStream(lexer));
  const tree = parser.parse(data.ruleNames.indexOf(startRule));
  assert.equal(tree.toStringTree(parser), read(`${input}.tree`).trimEnd(), `${grammar} gives another tree of ${input}`);

  // The extension finds a breakpoint's rule by the first column of its line.
  for (const rule of data.ruleNames) {
    assert.match(read(grammar), new RegExp(`^${rule}\\b`, "m"), `${rule} takes no breakpoint in ${grammar}`);
  }

  assert.deepEqual(
    new Set(rulesWithoutPlace(tree, read(grammar), data)),
    new Set(listedWithoutPlace(`${name}Parser`)),
    `the rules of ${grammar} whose breakpoints show <missing next> are not those that the README lists`,
  );
}

const parsers = grammars.filter((name) => name.endsWith("Parser.g4"));
assert.deepEqual(entries.map(({ grammar }) => path.basename(grammar)).sort(), parsers.sort(), "each parser needs a launch entry");
grammars.sort().forEach(open);
entries.forEach(debug);
console.log(`${grammars.length} grammars open clean, and ${entries.length} launch entries give their trees and the documented breakpoints.`);
