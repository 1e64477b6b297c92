"""Files in and out: `read` and `book`."""

from __future__ import annotations

from typing import Any, Literal, overload

from . import _native
from ._batch import Maker, Stream
from ._call import Errors, raises, source_of
from ._commands import Language
from ._errors import PuzzleError, ReadError
from ._files import FileLike, file_source
from ._inputs import is_one
from ._results import Puzzle

# One more than a book holds, so that an endless input is refused.
MOST_READ_FOR_A_BOOK = 10_001


@overload
def read(
    source: FileLike, /, *, format: str | None = None, errors: Literal["raise"]
) -> Stream[Puzzle]: ...
@overload
def read(
    source: FileLike, /, *, format: str | None = None, errors: Errors = None
) -> Stream[Puzzle | PuzzleError]: ...
def read(source: FileLike, /, *, format: str | None = None, errors: Errors = None) -> Stream[Any]:
    """The puzzles in a file, in any form that the command line reads, gzipped or not.

    `source` is a path, an open file, or the content itself: bytes, or a `str` with a line break or
    81 cells. `format` turns detection off. A bad record is a `ReadError` in its place. An input
    that is empty or is no text raises one.
    """
    job, maker = _native.Job("read", "{}", 1, None), Maker(Puzzle, "{}")
    return Stream(job, file_source(source, format), maker, raises(errors, default=False))


def book(
    puzzles: object,
    /,
    *,
    title: str = "",
    paper: Literal["a4", "letter", "a5", "6x9"] = "a4",
    per_page: Literal[1, 2, 4, 6] | None = None,
    first_number: int = 1,
    lang: Language = "en",
    marks: bool = False,
    levels: bool = True,
    solutions: bool = True,
    threads: int | None = None,
) -> bytes:
    """A PDF of up to 10,000 puzzles, with the solutions at the back. A bad puzzle raises."""
    records = source_of([puzzles] if is_one(puzzles) else puzzles).texts(MOST_READ_FOR_A_BOOK)
    for line, text, is_bad in records:
        if is_bad:
            error = ReadError(text)
            error.line = line
            raise error
    usual = len(records) if 1 <= len(records) <= 2 else 4
    layout = {
        "title": title,
        "paper": paper,
        "per_page": usual if per_page is None else per_page,
        "first_number": first_number,
        "lang": lang,
        "marks": marks,
        "levels": levels,
        "solutions": solutions,
    }
    return _native.book([(line, text) for line, text, _ in records], layout, threads)
