"""python main.py FILE... prints a line of JSON for each KIF or SGF file."""

import json
import sys
from pathlib import Path

import kif
import sgf


def games_in(file: Path) -> list[sgf.Game] | list[kif.Game]:
    if file.suffix.lower() == ".sgf":
        return sgf.read_sgf(file.read_bytes())
    return [kif.read_kif(file.read_bytes())]


sys.setrecursionlimit(20_000)  # Some servers open a variation at every move.
status = 0
for file in sys.argv[1:]:
    try:
        record = {"file": file, "games": games_in(Path(file))}
        line = json.dumps(record, default=vars, ensure_ascii=False)
        sys.stdout.buffer.write(f"{line}\n".encode())
    except (OSError, LookupError, ValueError, RecursionError) as error:
        print(f"{file}: {error}", file=sys.stderr)
        status = 1
sys.exit(status)
