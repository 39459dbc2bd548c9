// node dist/main.js FILE... prints a line of JSON for each KIF or SGF file.
import { readFileSync } from "node:fs";
import { readKif } from "./kif.js";
import { readSgf } from "./sgf.js";

for (const file of process.argv.slice(2)) {
  try {
    const data = readFileSync(file);
    const games = /\.sgf$/i.test(file) ? readSgf(data) : [readKif(data)];
    console.log(JSON.stringify({ file, games }));
  } catch (error) {
    console.error(`${file}: ${error instanceof Error ? error.message : error}`);
    process.exitCode = 1;
  }
}
