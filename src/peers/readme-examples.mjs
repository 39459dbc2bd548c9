// node readme-examples.mjs ZIP JS_FOLDER PYTHON_FOLDER PYTHON
// Checks the README of the unpacked grammars zip: the zip holds each file that it names, and each
// example, run in the folder for its language, prints the output shown after it.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import fs from "node:fs";
import path from "node:path";

const [zip, jsFolder, pythonFolder, python] = process.argv.slice(2);
const readme = fs.readFileSync(path.join(zip, "README.md"), "utf8");
const held = fs.readdirSync(zip, { recursive: true });
const find = (name) => held.find((file) => `/${file}`.endsWith(`/${name}`)) ?? assert.fail(`the zip lacks ${name}`);

const LINK = /\]\((?!https?:|#)([^)#]+)/g;
const FILE_NAME = /`([\w./-]+\.(?:g4|json|xml|md|png|ts|py)|(?:starters|examples|\.\w+)\/[\w./-]+)`/g;
for (const [, name] of [...readme.matchAll(LINK), ...readme.matchAll(FILE_NAME)]) find(name);

const runners = {
  js: [process.execPath, path.join(jsFolder, "example.js")],
  python: [python, path.join(pythonFolder, "example.py")],
};
const examples = [...readme.matchAll(/```(js|python)\n(.*?)```\n(?:\n```text\n(.*?)```)?/gs)];
assert.notEqual(examples.length, 0, "the README has no example");
for (const [, language, code, expected] of examples) {
  const [command, file] = runners[language];
  const input = find(code.match(/examples\/\S+/)[0]);
  fs.writeFileSync(file, code);
  const printed = execFileSync(command, [file, path.join(zip, input)], { encoding: "utf8" });
  assert.equal(printed, expected, `the example for ${input} prints something else`);
}
console.log(`The README's ${examples.length} examples print what it says.`);
