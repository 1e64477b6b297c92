"""`python -m ninefold.dask` is the `ninefold-dask` command."""

import sys

from .._dask_command import main

if __name__ == "__main__":
    sys.exit(main())
