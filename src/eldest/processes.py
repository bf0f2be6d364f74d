"""What every worker process does first."""

import os
import signal
import threading


def settle_in() -> None:
    """Leave Ctrl-C to the parent, and end when it does, even if it is killed."""
    from multiprocessing import parent_process

    def follow_parent() -> None:
        if (parent := parent_process()) is not None:
            parent.join()
            os._exit(0)

    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=follow_parent, daemon=True).start()
