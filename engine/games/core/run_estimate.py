"""Estimate a league's runs from its rates, by David Smyth's Base Runs."""

from engine.games.core.rates import Rates

_REACHED_ON_ERROR = 0.026  # of outs in play, at the errors to which the charts are fitted


def runs_per_out(rates: Rates, errors: float, tries: float, safe: float, bunts: float) -> float:
    """Return the runs for each out, which is good for comparing one league with another.

    `errors` is a multiple of the usual errors. `tries` to steal are for each time on first base,
    and `safe` is their share that works. Bunts are for each plate appearance.
    """
    on_error = min(_REACHED_ON_ERROR * errors, 0.5) * rates.out_in_play
    free = rates.walk + rates.hit_by_pitch
    stolen, thrown_out = (share * tries * (rates.single + free) for share in (safe, 1 - safe))
    runners = rates.hit - rates.home_run + free + on_error - thrown_out
    outs = 1 - rates.hit - free - on_error + thrown_out + bunts
    advance = (
        0.8 * (rates.single + on_error + bunts)
        + 2.2 * rates.double
        + 3.6 * rates.triple
        + 2 * rates.home_run
        + 0.1 * free
        + 0.9 * (stolen - thrown_out)
    )
    return (runners * advance / (advance + outs) + rates.home_run) / outs
