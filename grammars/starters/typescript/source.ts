// What both readers need: the text of a file, and a parser that stops at a mistake.
import { isUtf8 } from "node:buffer";
import { BaseErrorListener, CharStream, type Parser } from "antlr4ng";

const DECLARATION = /(?:#KIF.*encoding=|(?<![A-Z])CA\s*\[)(?![Uu][Tt][Ff]-?8)([\w-]+)/;
const JAVA_NAMES = new Map([
  ["x-windows-949", "euc-kr"],
  ["x-windows-950", "big5"],
  ["ISO8859_1", "latin1"],
]);

function encodingOf(data: Buffer): string {
  const raw = data.toString("latin1");
  if (raw.startsWith("\xff\xfe")) return "utf-16le";
  if (raw.startsWith("\xfe\xff")) return "utf-16be";
  // Editors save as UTF-8 and leave the declaration. ISO-2022-JP is ASCII with escapes.
  if (isUtf8(data) && !raw.includes("\x1b$")) return "utf-8";
  const name = DECLARATION.exec(raw)?.[1] ?? "shift_jis";
  return JAVA_NAMES.get(name) ?? name;
}

export function charactersOf(data: Buffer): CharStream {
  const text = new TextDecoder(encodingOf(data), { fatal: true }).decode(data);
  return CharStream.fromString(text.replace(/\r\n?|\n\r/g, "\n"));
}

/** ANTLR would print a message and go on, with a tree that lacks moves. */
class Refuser extends BaseErrorListener {
  override syntaxError(_: unknown, _token: unknown, line: number, _column: number, why: string) {
    throw new Error(`line ${line}: ${why}`);
  }
}

export function refusing<P extends Parser>(parser: P): P {
  parser.removeErrorListeners();
  parser.addErrorListener(new Refuser());
  return parser;
}
