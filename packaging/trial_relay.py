"""The real relay on loopback, for a build to play through.

`python trial_relay.py COMMAND...` runs a command beside one, as wine.sh does from outside Wine.
"""

import os
import socket
import subprocess
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from importlib.util import find_spec

LOOPBACK = "127.0.0.1"
VARIABLE = "KOBOLD_BOMBA_TRIAL_RELAY"  # The address of one that is running already.


def is_installed() -> bool:
    return find_spec("wormhole_transit_relay") is not None


def free_port() -> int:
    with socket.create_server((LOOPBACK, 0)) as spare:
        return int(spare.getsockname()[1])


@contextmanager
def running() -> Iterator[str]:
    """Gives its address at once. The game calls again if it isn't listening yet."""
    port = free_port()
    command = [sys.executable, "-m", "twisted", "transitrelay"]
    command.append(f"--port=tcp:{port}:interface={LOOPBACK}")
    with subprocess.Popen(command, stdin=subprocess.DEVNULL, stdout=subprocess.DEVNULL) as relay:
        try:
            yield f"{LOOPBACK}:{port}"
        finally:
            relay.kill()


if __name__ == "__main__":
    with running() as address:
        sys.exit(subprocess.call(sys.argv[1:], env={**os.environ, VARIABLE: address}))
