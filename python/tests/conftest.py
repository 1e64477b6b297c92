import os
from pathlib import Path

import pytest

import ninefold

# Subprocesses must import the same package as the tests do.
os.environ["PYTHONPATH"] = str(Path(ninefold.__file__).parent.parent)


@pytest.fixture(scope="session")
def puzzles():
    return ninefold.generate(40, seed=5, rated=False).column("puzzle")
