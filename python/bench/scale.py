"""Times whole `ninefold-dask` commands: two workers against one, and the cost of each job."""

import argparse
import os
import subprocess
import sys
import tempfile
import time
from pathlib import Path

import corpus
import pyarrow.parquet as pq

import ninefold
import ninefold.dask

HUNDRED_MILLION = 10**8


def speed_up(folder: Path, count: int, rounds: int) -> None:
    (source := folder / "hard.txt").write_text(
        "\n".join(corpus.puzzles("hardest-11plus.txt", count))
    )
    best, tables = {1: float("inf"), 2: float("inf")}, []
    for turn in range(rounds):
        for workers in best:
            output = folder / f"hard-{turn}-{workers}"
            command = ["-m", "ninefold.dask", "rate", source, "-o", output, f"--workers={workers}"]
            started = time.perf_counter()
            subprocess.run([sys.executable, *map(str, command)], check=True, capture_output=True)
            best[workers] = min(best[workers], time.perf_counter() - started)
            tables.append(pq.read_table(output))
    if not all(table.equals(tables[0]) for table in tables):
        raise RuntimeError("the rows differ")
    print(
        f"{count} hard puzzles, start-up included: one worker {best[1]:.1f} s, two {best[2]:.1f} s"
    )
    print(f"Two workers are {best[1] / best[2]:.2f} times as fast, with the same rows.")


def cost(
    name: str, count: int, output: Path, command: str, work: object, **options: object
) -> None:
    """CPU time of the caller, scheduler and worker together, in five partitions."""
    job = getattr(ninefold.dask, command)
    before = os.times()
    job(work, output, workers=1, partition_size=count // 5, **options)
    own, children = (sum(os.times()[at : at + 2]) - sum(before[at : at + 2]) for at in (0, 2))
    each = (own + children) / count
    size = sum(part.stat().st_size for part in output.glob("part-*")) / count
    hours, gigabytes = each * HUNDRED_MILLION / 3600, size * HUNDRED_MILLION / 1e9
    figures = (
        f"{each * 1e3:8.3f} {own / count * 1e6:10.1f} {hours:10.1f} {size:6.1f} {gigabytes:6.1f}"
    )
    print(f"{name:22} {count:7} {figures}", flush=True)


def costs(folder: Path) -> None:
    def saved(name: str, puzzles: list[str]) -> Path:
        (path := folder / f"{name}.txt").write_text("\n".join(puzzles))
        return path

    # Distinct puzzles, since repeats would shrink the files.
    ordinary = ninefold.generate(50_000, seed=1, rated=False).column("puzzle")
    many, few = saved("many", ordinary), saved("few", ordinary[:1500])
    hard = saved("hard", corpus.puzzles("hardest-11plus.txt", 300))
    print(f"{'':25} rows  CPU, ms caller, µs core-hours  bytes     GB")
    cost("rate --scale se", 50_000, folder / "se", "rate", many, scale="se")
    cost("rate", 50_000, folder / "rate", "rate", many)
    cost("rate, hard", 300, folder / "rate-hard", "rate", hard)
    cost("measure", 1500, folder / "measure", "measure", few)
    cost(
        "generate --no-ratings", 250_000, folder / "plain", "generate", 250_000, seed=1, rated=False
    )
    cost("generate", 25_000, folder / "made", "generate", 25_000, seed=1)
    cost("survey", 25_000, folder / "survey", "survey", 25_000)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("part", choices=["workers", "costs"])
    parser.add_argument("--count", type=int, default=600, help="hard puzzles, for workers")
    parser.add_argument("--rounds", type=int, default=1)
    args = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder:
        if args.part == "workers":
            speed_up(Path(folder), args.count, args.rounds)
        else:
            costs(Path(folder))


if __name__ == "__main__":
    main()
