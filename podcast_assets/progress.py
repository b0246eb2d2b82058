"""Progress bars and notices, on standard error so that results can be piped."""

import sys
import threading
from typing import TYPE_CHECKING, Any

from podcast_assets.plain import printable

if TYPE_CHECKING:
    from tqdm import tqdm

interrupted = threading.Event()  # Ctrl-C reaches only the main thread, which sets this for the others


def progress_bar(description: str, total: float | None, unit: str) -> "tqdm[Any]":
    """A bar to use as a context manager and advance with `update`. It shows only on a terminal."""
    from tqdm import tqdm

    return tqdm(desc=description, total=total, unit=unit, unit_scale=unit == "B", leave=False, disable=None)


def notify(message: str) -> None:
    """Print one line without tearing a bar that is showing."""
    from tqdm import tqdm

    tqdm.write(printable(message), file=sys.stderr)
