// How each npm peer reads and writes a format.
import sabaki from "@sabaki/sgf";
import * as tsshogi from "tsshogi";

const utf8 = new TextDecoder("utf-8", { fatal: true });
const shiftJis = new TextDecoder("shift_jis");

export function decode(bytes) {
  try {
    return utf8.decode(bytes);
  } catch {
    return shiftJis.decode(bytes);
  }
}

function shogi(importText, exportText) {
  const read = (bytes) => {
    const record = importText(decode(bytes));
    if (record instanceof Error) throw record;
    return record;
  };
  return { name: "tsshogi", read, write: (record) => Buffer.from(exportText(record)) };
}

export const peers = {
  kif: shogi(tsshogi.importKIF, tsshogi.exportKIF),
  ki2: shogi(tsshogi.importKI2, tsshogi.exportKI2),
  csa: shogi(tsshogi.importCSA, tsshogi.exportCSA),
  jkf: shogi(tsshogi.importJKFString, tsshogi.exportJKFString),
  usi: shogi(
    (text) => tsshogi.Record.newByUSI(text.trim()),
    (record) => record.getUSI({ allMoves: true }),
  ),
  sgf: {
    name: "@sabaki/sgf",
    read: (bytes) => sabaki.parse(decode(bytes)),
    write: (trees) => Buffer.from(sabaki.stringify(trees)),
  },
};
