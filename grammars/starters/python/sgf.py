"""Reads the games of an SGF file."""

import re
from dataclasses import dataclass, field

from SgfLexer import SgfLexer
from SgfParser import SgfParser
from source import parser_for


@dataclass
class Node:
    color: str | None = None  # B or W, if the node has a move
    point: str | None = None  # pd; a pass is empty, or tt on a board of up to 19 lines
    seconds_left: float | None = None
    comments: list[str] = field(default_factory=list)
    properties: list[tuple[str, str]] = field(default_factory=list)  # all the others
    variations: list[list["Node"]] = field(default_factory=list)  # played in place of this node


@dataclass
class Game:
    headers: list[tuple[str, str]]  # the properties of the first node
    nodes: list[Node]


def read_sgf(data: bytes) -> list[Game]:
    collection = parser_for(data, SgfLexer, SgfParser).collection()
    for prose in collection.prose():
        if prose.MOVE():
            raise ValueError(f"line {prose.start.line}: a move stands outside the game")
    lines = [line_of(tree) for tree in collection.gameTree()]
    games = [Game(nodes[0].properties, nodes) for nodes in lines if nodes]
    if not games:
        raise ValueError("there is no game")
    return games


def line_of(tree: SgfParser.GameTreeContext) -> list[Node]:
    """A line goes on in its first variation, or in the nodes that follow its variations."""
    nodes = nodes_of(tree)  # Some servers leave out the first semicolon.
    branches: list[list[Node]] = []
    for child in tree.getChildren():
        if isinstance(child, SgfParser.GameTreeContext):
            branches += filter(None, [line_of(child)])
        elif isinstance(child, SgfParser.NodeContext):
            nodes += joined([nodes_of(child) or [Node()], *branches])
            branches = []
    return nodes + joined(branches) if branches else nodes


def joined(branches: list[list[Node]]) -> list[Node]:
    branches[0][0].variations += branches[1:]
    return branches[0]


def nodes_of(written: SgfParser.NodeContext | SgfParser.GameTreeContext) -> list[Node]:
    """One node, unless a program has put several moves into it."""
    nodes: list[Node] = []
    for child in written.getChildren():
        if not isinstance(child, (SgfParser.MoveContext, SgfParser.PropertyContext)):
            continue
        name, _, rest = child.start.text.partition("[")
        key = re.sub(r"[a-z\s]", "", name) or name.upper()  # Old files write Black for B.
        is_move = isinstance(child, SgfParser.MoveContext)
        if not nodes or (is_move and nodes[-1].color):
            nodes.append(Node())
        node = nodes[-1]
        if is_move:
            node.color, node.point = key, re.sub(r"(?i)\s|pass|]", "", rest)
            continue
        for value in (unescaped(token.getText()) for token in child.VALUE()):
            if key == "C":
                node.comments.append(value)
            else:
                node.properties.append((key, value))
    for node in nodes:
        left = dict(node.properties).get(f"{node.color}L", "")
        node.seconds_left = float(left) if re.fullmatch(r"[-+]?\d+(\.\d*)?", left) else None
    return nodes


def unescaped(value: str) -> str:
    """A backslash hides a line break, and makes any other character plain."""
    return re.sub(r"\\(?:\n|(.))", r"\1", value[1:-1])
