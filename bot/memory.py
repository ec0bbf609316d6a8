"""Keep the memory of a process that runs for years from growing."""

import ctypes
import gc
import platform
from functools import cache

_M_MMAP_THRESHOLD, _M_ARENA_MAX = -3, -8  # from glibc's malloc.h
_LARGE_BLOCK = 256 * 1024  # bytes
_CACHE_TYPE = type(cache(int))
_PACKAGES = ("bot.", "sheets.", "engine.")


def tune_allocator() -> None:
    """Have glibc share one heap among the threads, and give large blocks back when they are freed.

    Left alone, it keeps for each thread as much as that thread has ever needed. Any worker may take
    a step, so a league of 30 teams would come to hold some 45 MB that it does not use.
    """
    if platform.libc_ver()[0] == "glibc":
        mallopt = ctypes.CDLL(None).mallopt
        mallopt(_M_ARENA_MAX, 1)
        mallopt(_M_MMAP_THRESHOLD, _LARGE_BLOCK)


def empty_caches() -> None:
    """Empty each `lru_cache` of ours that has a limit, and so may lose an entry at any time.

    Dozens are keyed by a cell's text or a player's ratings. Their limits suit the largest leagues,
    so in any other they would go on filling for decades, with players who have left.
    """
    # Not `get_objects`: to hold a tuple that another thread is still filling makes that fail.
    for each in gc.get_referrers(_CACHE_TYPE):
        is_ours = type(each) is _CACHE_TYPE and str(each.__module__).startswith(_PACKAGES)
        if is_ours and each.cache_info().maxsize:
            each.cache_clear()
