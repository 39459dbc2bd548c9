// node readme-examples.mjs GRAMMARS GENERATED PYTHON
// Runs each example of the grammars' README, and compares with the output shown after it. GENERATED
// has the parsers in its folders JavaScript and Python3.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import fs from "node:fs";
import path from "node:path";

const [grammars, generated, python] = process.argv.slice(2);
const runners = { js: [process.execPath, "JavaScript/example.js"], python: [python, "Python3/example.py"] };
const readme = fs.readFileSync(path.join(grammars, "README.md"), "utf8");
const examples = [...readme.matchAll(/```(js|python)\n(.*?)```\n(?:\n```text\n(.*?)```)?/gs)];
assert.notEqual(examples.length, 0, "the README has no example");
for (const [, language, code, expected] of examples) {
  const [command, file] = runners[language];
  const input = code.match(/examples\/\S+/)[0];
  fs.writeFileSync(path.join(generated, file), code);
  const printed = execFileSync(command, [path.join(generated, file), path.join(grammars, input)], { encoding: "utf8" });
  assert.equal(printed, expected, `the example for ${input} prints something else`);
}
console.log(`The README's ${examples.length} examples print what it says.`);
