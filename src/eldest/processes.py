"""What every worker process does first."""

import os
import signal
import threading
from contextlib import suppress


def settle_in() -> None:
    """Leave Ctrl-C to the parent, and end when it does, even if it is killed."""
    from multiprocessing import parent_process

    def follow_parent() -> None:
        if (parent := parent_process()) is not None:
            parent.join()
            os._exit(0)

    signal.signal(signal.SIGINT, signal.SIG_IGN)
    with suppress(OSError):
        os.dup2(2, 1)  # What a user's bot prints must not get into the parent's results.
    threading.Thread(target=follow_parent, daemon=True).start()
