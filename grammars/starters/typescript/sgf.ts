// Reads the games of an SGF file.
import { CommonTokenStream } from "antlr4ng";
import { SgfLexer } from "./generated/SgfLexer.js";
import {
  GameTreeContext,
  MoveContext,
  NodeContext,
  PropertyContext,
  SgfParser,
} from "./generated/SgfParser.js";
import { charactersOf, refusing } from "./source.js";

export class Node {
  color: string | null = null; // B or W, if the node has a move
  point: string | null = null; // pd; a pass is empty, or tt on a board of up to 19 lines
  secondsLeft: number | null = null;
  comments: string[] = [];
  properties: [string, string][] = []; // all the others
  variations: Node[][] = []; // played in place of this node
}

export interface Game {
  headers: [string, string][]; // the properties of the first node
  nodes: Node[];
}

export function readSgf(data: Buffer): Game[] {
  const tokens = new CommonTokenStream(new SgfLexer(charactersOf(data)));
  const collection = refusing(new SgfParser(tokens)).collection();
  const lost = collection.prose().find((prose) => prose.MOVE());
  if (lost) throw new Error(`line ${lost.start?.line}: a move stands outside the game`);
  const lines = collection.gameTree().map(lineOf);
  const games = lines.flatMap((nodes) => (nodes[0] ? { headers: nodes[0].properties, nodes } : []));
  if (games.length === 0) throw new Error("there is no game");
  return games;
}

/** A line goes on in its first variation, or in the nodes that follow its variations. */
function lineOf(tree: GameTreeContext): Node[] {
  const nodes = nodesOf(tree); // Some servers leave out the first semicolon.
  let branches: Node[][] = [];
  for (const child of tree.children) {
    if (child instanceof GameTreeContext) {
      branches.push(lineOf(child));
    } else if (child instanceof NodeContext) {
      const written = nodesOf(child);
      nodes.push(...joined([written.length > 0 ? written : [new Node()], ...branches]));
      branches = [];
    }
  }
  return nodes.concat(joined(branches));
}

function joined(branches: Node[][]): Node[] {
  const [first = [], ...others] = branches.filter((branch) => branch.length > 0);
  first[0]?.variations.push(...others);
  return first;
}

/** One node, unless a program has put several moves into it. */
function nodesOf(written: NodeContext | GameTreeContext): Node[] {
  const nodes: Node[] = [];
  for (const child of written.children) {
    if (!(child instanceof MoveContext || child instanceof PropertyContext)) continue;
    const [name = "", rest = ""] = child.start?.text?.split("[") ?? [];
    const key = name.replace(/[a-z\s]/g, "") || name.toUpperCase(); // Old files write Black for B.
    let node = nodes.at(-1);
    if (!node || (child instanceof MoveContext && node.color)) {
      node = new Node();
      nodes.push(node);
    }
    if (child instanceof MoveContext) {
      [node.color, node.point] = [key, rest.replace(/\s|pass|]/gi, "")];
      continue;
    }
    for (const value of child.VALUE().map((token) => unescaped(token.getText()))) {
      if (key === "C") node.comments.push(value);
      else node.properties.push([key, value]);
    }
  }
  for (const node of nodes) {
    const left = new Map(node.properties).get(`${node.color}L`) ?? "";
    node.secondsLeft = /^[-+]?\d+(\.\d*)?$/.test(left) ? Number(left) : null;
  }
  return nodes;
}

/** A backslash hides a line break, and makes any other character plain. */
function unescaped(value: string): string {
  return value.slice(1, -1).replace(/\\(?:\n|(.))/gs, "$1");
}
