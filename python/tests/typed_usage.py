"""Checked by mypy and never run: what a user's type checker sees."""

from pathlib import Path

from typing_extensions import assert_type

import ninefold
from ninefold import Batch, Generated, Grid, PuzzleError, Rating, Stream


def usage(text: str, rows: list[list[int]], texts: list[str]) -> None:
    assert_type(ninefold.rate(text).er, float | None)
    assert_type(ninefold.solve(rows).solution, Grid | None)
    assert_type(ninefold.measure(ninefold.generate(), all=True).states, int)
    assert_type(ninefold.rate(texts, threads=2), Batch[Rating | PuzzleError])
    assert_type(ninefold.rate(texts, errors="raise"), Batch[Rating])
    assert_type(ninefold.rate(iter(texts)), Stream[Rating | PuzzleError])
    assert_type(ninefold.rate(Path(text), errors="raise"), Stream[Rating])
    assert_type(ninefold.generate(3, se=(7, None)), Batch[Generated])
    ninefold.rate(text, scale="stars")  # type: ignore[call-overload]
    ninefold.generate(colour="red")  # type: ignore[call-overload]
