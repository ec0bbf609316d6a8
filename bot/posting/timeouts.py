"""How long to wait for Discord. Not long: unsent news is safe in the league until later."""

import time
from collections.abc import Callable
from dataclasses import dataclass


@dataclass
class Timeouts:
    """The time allowed for each request, and the function that sleeps between tries."""

    read_seconds: float = 4.0
    post_seconds: float = 15.0  # longer, since giving up on a post that lands may repeat it
    sleep: Callable[[float], None] = time.sleep


TIMEOUTS = Timeouts()
