"""Reads a KIF record of shogi."""

import re
from dataclasses import dataclass, field
from unicodedata import normalize, numeric

from KifLexer import KifLexer
from KifParser import KifParser
from source import parser_for


@dataclass
class Move:
    text: str  # ７六歩, 同銀, or an ending such as 投了
    origin: int | None = None  # 77 is file 7, rank 7; a drop has none
    to: int | None = None  # an ending has none
    promotes: bool = False
    seconds: float | None = None
    comments: list[str] = field(default_factory=list)
    variations: list[list["Move"]] = field(default_factory=list)  # played in place of this move


@dataclass
class Game:
    headers: list[tuple[str, str]] = field(default_factory=list)
    comments: list[str] = field(default_factory=list)  # before the first move
    moves: list[Move] = field(default_factory=list)


def read_kif(data: bytes) -> Game:
    tree = parser_for(data, KifLexer, KifParser).game()
    game = Game()
    # By number: the move that a variation would replace, and the square that 同 means there.
    forks: dict[int, tuple[Move, int | None]] = {}
    for section in [tree, *tree.variation()]:
        moves, comments, last_square = game.moves, game.comments, None
        if section is not tree:
            number = number_in(section.variationHeading().COUNT().getText())
            if number not in forks:
                raise ValueError(f"line {section.start.line}: there is no move {number} to replace")
            replaced, last_square = forks[number]
            moves, comments = [], []
            replaced.variations.append(moves)
        for line in section.getChildren():
            if isinstance(line, KifParser.HeaderContext):
                value = line.VALUE().getText() if line.VALUE() else ""
                game.headers.append((line.KEY().getText()[:-1].strip(), value.strip()))
            elif isinstance(line, KifParser.CommentContext):
                comments.append(line.getText()[1:])
            elif isinstance(line, KifParser.MoveLineContext):
                move, before = move_of(line, last_square), number if moves else None
                number = number_in(line.number.text)
                if before is not None and number <= before:
                    raise ValueError(f"line {line.start.line}: move {number} follows {before}")
                if moves or section is tree:
                    forks[number] = (move, last_square)
                else:
                    move.comments = comments  # those between 変化 and its first move
                moves.append(move)
                comments, last_square = move.comments, move.to
    return game


def move_of(line: KifParser.MoveLineContext, last_square: int | None) -> Move:
    seconds = seconds_in(line.clock.text) if line.CLOCK() or line.SECONDS() else None
    played = line.played
    if not played and not line.DAMAGED_MOVE():
        return Move(line.ending.text, seconds=seconds)
    if not played or not (played.square or last_square):
        raise ValueError(f"line {line.start.line}: the move has no destination")
    return Move(
        text=played.getText(),
        origin=number_in(line.origin.text) or None if line.origin else None,
        to=square_of(played.square.text) if played.square else last_square,
        promotes=played.PROMOTE() is not None,
        seconds=seconds,
    )


def square_of(name: str) -> int:
    return int(10 * numeric(name[0]) + numeric(name[1]))


def number_in(text: str) -> int:
    return int(re.sub(r"\D", "", text))


def seconds_in(clock: str) -> float:
    """( 1:03/00:05:10) is 63 seconds; the side's total follows the slash."""
    seconds = 0.0
    for part in re.findall(r"[\d.]+", normalize("NFKC", clock).split("/")[0]):
        seconds = 60 * seconds + float(part)
    return seconds
