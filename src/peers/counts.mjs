// Counts how a check turned out for each file, and compares with the pinned counts.
import fs from "node:fs";

const counts = new Map();

export function count(outcome) {
  counts.set(outcome, (counts.get(outcome) ?? 0) + 1);
}

// Fails the run unless the counts are those in the file, which GOLDEN=write renews first.
export function assertPinned(file, renewal = ".ci/counts --renew") {
  const actual = [...counts].map(([outcome, times]) => `${outcome}: ${times}`).sort();
  if (process.env.GOLDEN === "write") fs.writeFileSync(file, actual.join("\n") + "\n");
  const pinned = fs.existsSync(file) ? fs.readFileSync(file, "utf8").trimEnd().split("\n") : [];
  const changes = [
    ...pinned.filter((line) => !actual.includes(line)).map((line) => `- ${line}`),
    ...actual.filter((line) => !pinned.includes(line)).map((line) => `+ ${line}`),
  ];
  console.log(actual.join("\n"));
  if (changes.length > 0 || actual.length === 0) {
    console.error([`The counts are not those in ${file}:`, ...changes].join("\n"));
    console.error(`If the change is right, run ${renewal}`);
    process.exitCode = 1;
  }
}
