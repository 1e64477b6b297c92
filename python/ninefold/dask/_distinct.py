"""Keeps isomorphs out of the generated puzzles, across partitions."""

from __future__ import annotations

from pathlib import Path

import numpy as np
import pyarrow as pa
import pyarrow.parquet as pq
from numpy.typing import NDArray

from ._tables import table_parquet


class Seen:
    """The fingerprints so far, at eight bytes each: sorted runs, each over twice the next."""

    def __init__(self) -> None:
        self._runs: list[NDArray[np.uint64]] = []

    def add_file(self, path: Path) -> None:
        self._add(pq.read_table(path, columns=["fingerprint"])["fingerprint"].to_numpy())

    def only_new(self, parquet: bytes, most: int) -> bytes:
        """The file with no more than its first `most` new puzzles, which then count as seen."""
        file = pq.ParquetFile(pa.BufferReader(parquet))
        prints = file.read(columns=["fingerprint"])["fingerprint"].to_numpy()
        is_new = np.ones(len(prints), dtype=bool)
        for run in self._runs:
            is_new &= run[np.searchsorted(run, prints).clip(max=len(run) - 1)] != prints
        kept = np.flatnonzero(is_new)[:most]
        self._add(prints[kept])
        return parquet if len(kept) == len(prints) else table_parquet(file.read().take(kept))

    def _add(self, prints: NDArray[np.uint64]) -> None:
        if not len(prints):
            return
        run = np.sort(prints)
        while self._runs and len(self._runs[-1]) <= 2 * len(run):
            run = np.concatenate([self._runs.pop(), run])
            run.sort(kind="stable")
        self._runs.append(run)
