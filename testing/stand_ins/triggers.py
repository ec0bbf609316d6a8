"""Faults and actions that a test schedules for a stand-in's coming requests."""

from collections.abc import Callable
from dataclasses import dataclass
from enum import Enum


@dataclass
class Trigger:
    """A fault or an action that fires on `times` requests, after letting `skip` pass."""

    effect: Callable | Enum
    kinds: tuple[str, ...]  # the kinds of request that count
    skip: int
    times: float

    def count_request(self, kind):
        """Count a request, and return whether the trigger fires on it."""
        if self.times <= 0 or kind not in self.kinds:
            return False
        if self.skip:
            self.skip -= 1
            return False
        self.times -= 1
        return True


def due_effects(triggers, kind):
    """Count a request against each trigger, and return the effects of those that fire."""
    return [trigger.effect for trigger in triggers if trigger.count_request(kind)]
