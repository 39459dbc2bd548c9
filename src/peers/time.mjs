// node time.mjs FORMAT FOLDER
// Prints the peer's name, and the files a second that it reads and writes.
// Files that it cannot read are removed from the folder, so that both sides time the same ones.
import fs from "node:fs";
import path from "node:path";
import { peers } from "./peers.mjs";

const [format, folder] = process.argv.slice(2);
const peer = peers[format];
const files = [];
const records = [];
for (const name of fs.readdirSync(folder)) {
  const bytes = fs.readFileSync(path.join(folder, name));
  try {
    const record = peer.read(bytes);
    peer.write(record);
    files.push(bytes);
    records.push(record);
  } catch {
    fs.rmSync(path.join(folder, name));
  }
}

// The best of five rounds of a second, after six to warm up.
function rate(items, work) {
  const rates = [];
  for (let round = 0; round < 11; round++) {
    const start = performance.now();
    let done = 0;
    do {
      items.forEach((item) => work(item));
      done += items.length;
    } while (performance.now() - start < 1000);
    rates.push((1000 * done) / (performance.now() - start));
  }
  return Math.max(...rates.slice(6));
}

console.log(peer.name, rate(files, peer.read), rate(records, peer.write));
