"""The `ninefold` command."""

import signal
import sys

from . import _native


def main() -> int:
    """Runs the command line, which takes over the process."""
    # Python's handler only sets a flag, which nothing would look at until the command has ended.
    if signal.getsignal(signal.SIGINT) is signal.default_int_handler:
        signal.signal(signal.SIGINT, signal.SIG_DFL)
    return _native.main(["ninefold", *sys.argv[1:]])


if __name__ == "__main__":
    sys.exit(main())
