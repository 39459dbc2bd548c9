// Reads a KIF record of shogi.
import { CommonTokenStream, type ParserRuleContext } from "antlr4ng";
import { KifLexer } from "./generated/KifLexer.js";
import {
  CommentContext,
  HeaderContext,
  KifParser,
  MoveLineContext,
  VariationContext,
} from "./generated/KifParser.js";
import { charactersOf, refusing } from "./source.js";

export interface Move {
  text: string; // ７六歩, 同銀, or an ending such as 投了
  origin: number | null; // 77 is file 7, rank 7; a drop has none
  to: number | null; // an ending has none
  promotes: boolean;
  seconds: number | null;
  comments: string[];
  variations: Move[][]; // played in place of this move
}

export interface Game {
  headers: [string, string][];
  comments: string[]; // before the first move
  moves: Move[];
}

export function readKif(data: Buffer): Game {
  const tokens = new CommonTokenStream(new KifLexer(charactersOf(data)));
  const tree = refusing(new KifParser(tokens)).game();
  const game: Game = { headers: [], comments: [], moves: [] };
  // By number: the move that a variation would replace, and the square that 同 means there.
  const forks = new Map<number, [Move, number | null]>();
  for (const section of [tree, ...tree.variation()]) {
    let { moves, comments } = game;
    let lastSquare: number | null = null;
    let number = 0;
    if (section instanceof VariationContext) {
      number = numberIn(section.variationHeading().COUNT().getText());
      const fork = forks.get(number) ?? refuse(section, `there is no move ${number} to replace`);
      [moves, comments, lastSquare] = [[], [], fork[1]];
      fork[0].variations.push(moves);
    }
    for (const line of section.children) {
      if (line instanceof HeaderContext) {
        const value = line.VALUE()?.getText() ?? "";
        game.headers.push([line.KEY().getText().slice(0, -1).trim(), value.trim()]);
      } else if (line instanceof CommentContext) {
        comments.push(line.getText().slice(1));
      } else if (line instanceof MoveLineContext) {
        const move = moveOf(line, lastSquare);
        const before = number;
        number = numberIn(line.NUMBER().getText());
        if (moves.length > 0 && number <= before) refuse(line, `move ${number} follows ${before}`);
        if (moves.length > 0 || section === tree) forks.set(number, [move, lastSquare]);
        else move.comments = comments; // those between 変化 and its first move
        moves.push(move);
        [comments, lastSquare] = [move.comments, move.to];
      }
    }
  }
  return game;
}

function moveOf(line: MoveLineContext, lastSquare: number | null): Move {
  const played = line.move();
  const square = played?.SQUARE()?.getText();
  const to = played && (square ? squareOf(square) : lastSquare);
  if (!to && (played || line.DAMAGED_MOVE())) refuse(line, "the move has no destination");
  const clock = line.CLOCK(0) ?? line.SECONDS(0);
  return {
    text: played?.getText() ?? line._ending?.text ?? "",
    origin: numberIn(line.ORIGIN()?.getText() ?? "") || null,
    to,
    promotes: Boolean(played?.PROMOTE()),
    seconds: clock && secondsIn(clock.getText()),
    comments: [],
    variations: [],
  };
}

function squareOf(name: string): number {
  return numberIn(name.replace(/./g, (c) => String("一二三四五六七八九".indexOf(c) + 1 || c)));
}

function numberIn(text: string): number {
  return Number(text.normalize("NFKC").replace(/\D/g, ""));
}

/** ( 1:03/00:05:10) is 63 seconds; the side's total follows the slash. */
function secondsIn(clock: string): number {
  const ofMove = clock.normalize("NFKC").replace(/\/.*/, "");
  const parts: string[] = ofMove.match(/[\d.]+/g) ?? [];
  return parts.reduce((seconds, part) => 60 * seconds + Number(part), 0);
}

function refuse(where: ParserRuleContext, why: string): never {
  throw new Error(`line ${where.start?.line}: ${why}`);
}
