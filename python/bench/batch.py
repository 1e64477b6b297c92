"""Times Python batches against the command line, in turns, and how soon Ctrl-C is heard."""

import argparse
import os
import signal
import subprocess
import tempfile
import threading
import time
from collections import deque
from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path
from statistics import median

import corpus
import numpy as np
import pandas as pd

import ninefold

Job = Callable[..., object]
# A name, the command line's arguments, and the same work from Python.
Case = tuple[str, list[object], Job]


def cases(folder: Path) -> Iterator[Case]:
    def saved(name: str, count: int) -> tuple[list[str], Path]:
        puzzles = corpus.puzzles(name, count)
        (path := folder / name).write_text("\n".join(puzzles) + "\n")
        return puzzles, path

    easy, path = saved("published-easy.txt", 2_000_000)
    solve: list[object] = ["solve", path]
    yield "solve easy: list", solve, partial(ninefold.solve, easy)
    yield "solve easy: path", solve, lambda **options: ninefold.solve(path, **options).collect()
    array = ninefold.solve(easy).to_numpy("puzzle")
    yield "solve easy: uint8 array", solve, partial(ninefold.solve, array)
    yield "solve easy: text array", solve, partial(ninefold.solve, np.array(easy))
    yield "solve easy: pandas column", solve, partial(ninefold.solve, pd.Series(easy))
    yield "solve easy: list, to_numpy()", solve, lambda **o: ninefold.solve(easy, **o).to_numpy()
    yield (
        "solve easy: list, column()",
        solve,
        lambda **options: ninefold.solve(easy, **options).column("solution"),
    )
    for name, command, flags, file, count in [
        ("solve hard", "solve", [], "hardest-11plus.txt", 40_000),
        ("rate", "rate", [], "minimal-rated.txt", 3_000),
        ("measure", "measure", [], "minimal-rated.txt", 150),
        ("explain", "explain", ["--json"], "minimal-rated.txt", 150),
    ]:
        puzzles, source = saved(file, count)
        yield name, [command, source, *flags], partial(getattr(ninefold, command), puzzles)
    generate: list[object] = ["generate", "--seed", 1, "--count"]
    yield "generate", [*generate, 30_000], partial(ninefold.generate, 30_000, seed=1, rated=False)
    yield "generate rated", [*generate, 2000, "--json"], partial(ninefold.generate, 2000, seed=1)


def timed(job: Job, kept: deque[object]) -> tuple[float, float]:
    """Seconds on the clock, and of CPU in this process and its children.

    The answers are `kept`, so that each round pays for fresh memory as a first call does.
    """
    cpu, started = sum(os.times()[:4]), time.perf_counter()
    kept.append(job())
    return time.perf_counter() - started, sum(os.times()[:4]) - cpu


def delay_of_ctrl_c(job: Job) -> float:
    pressed = []

    def press() -> None:
        pressed.append(time.perf_counter())
        os.kill(os.getpid(), signal.SIGINT)

    signal.signal(signal.SIGINT, signal.default_int_handler)
    threading.Timer(0.5, press).start()
    try:
        job()
    except KeyboardInterrupt:
        return time.perf_counter() - pressed[0]
    raise RuntimeError("the job ended too soon")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("binary", help="the native ninefold command, built with --release")
    parser.add_argument("--threads", type=int, default=os.cpu_count())
    parser.add_argument("--rounds", type=int, default=5)
    parser.add_argument("--only", default="", help="the cases whose name holds this")
    parser.add_argument("--reuse-memory", action="store_true", help="drop each round's answers")
    args = parser.parse_args()

    print(
        f"Median of {args.rounds} on {args.threads} threads; the command's output is thrown away."
    )
    print(f"{'':30} {'command, s':>10} {'Python, s':>10} {'ratio':>6} {'of CPU':>6}")
    kept: deque[object] = deque(maxlen=0 if args.reuse_memory else None)
    with tempfile.TemporaryDirectory() as folder:
        for name, arguments, job in cases(Path(folder)):
            if args.only not in name:
                continue
            line = [str(word) for word in (args.binary, *arguments, "--threads", args.threads)]
            command = partial(subprocess.run, line, stdout=subprocess.DEVNULL, check=True)
            batch = partial(job, threads=args.threads)
            rounds = [(*timed(command, kept), *timed(batch, kept)) for _ in range(args.rounds)]
            wall, cpu, own_wall, own_cpu = map(median, zip(*rounds, strict=True))
            ratios = f"{own_wall / wall:6.2f} {own_cpu / cpu:6.2f}"
            print(f"{name:30} {wall:10.3f} {own_wall:10.3f} {ratios}", flush=True)

    hard = corpus.puzzles("hardest-1106.txt", 10_000)
    endless: dict[str, Job] = {
        "solve": partial(ninefold.solve, "." * 81, count=2**50),
        "rate": partial(ninefold.rate, hard),
        "explain": partial(ninefold.explain, hard),
        "measure": partial(ninefold.measure, corpus.puzzles("17-clue.txt", 8000), method="exact"),
        "generate": partial(ninefold.generate, 1000, se=(10, None)),
        "survey": partial(ninefold.survey, 10**9),
    }
    for name, job in endless.items():
        if args.only in f"ctrl-c {name}":
            delay = max(delay_of_ctrl_c(job) for _ in range(3))
            print(f"Ctrl-C in {name}: {delay:.3f} s at most")


if __name__ == "__main__":
    main()
