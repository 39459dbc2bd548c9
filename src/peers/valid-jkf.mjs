// node valid-jkf.mjs FOLDER COUNTS
// Each JKF file that ConvertAll wrote into FOLDER must be valid against json-kifu-format's schema.
import fs from "node:fs";
import path from "node:path";
import Ajv from "ajv/dist/2020.js";
import { assertPinned, count } from "./counts.mjs";

const schema = new URL("node_modules/json-kifu-format/specification/json-kifu-format.schema.json", import.meta.url);
const validate = new Ajv({ strict: false }).compile(JSON.parse(fs.readFileSync(schema, "utf8")));

const [games, pinned] = process.argv.slice(2);
for (const game of fs.readdirSync(games)) {
  const file = path.join(games, game, "ours.jkf");
  if (!fs.existsSync(file)) continue;
  const valid = validate(JSON.parse(fs.readFileSync(file, "utf8")));
  count(valid ? "valid" : "invalid");
  if (!valid) {
    console.log(file, validate.errors);
    process.exitCode = 1;
  }
}
assertPinned(pinned);
