"""The outside data, in the folder that NINEFOLD_DATA names or else `shared` beside the checkout."""

import os
import random
from pathlib import Path


def puzzles(name: str, count: int) -> list[str]:
    """A seeded sample of a file's puzzles, repeated if there are too few."""
    beside = Path(__file__).resolve().parents[3] / "shared"
    text = (Path(os.environ.get("NINEFOLD_DATA", beside)) / "data" / name).read_text()
    lines = [line[:81] for line in text.splitlines() if len(line) >= 81 and line[0] != "#"]
    random.Random(9).shuffle(lines)
    # Each is a string of its own, as when it is read from a file.
    return "\n".join((lines * (count // len(lines) + 1))[:count]).split()
