"""The half-way mark (1.4), which is also the trade deadline (8)."""

from engine.front_office.market import run_market
from engine.front_office.trade_talks import hold_trade_talks
from engine.front_office.trades import ask_about_trades, close_trade_deadline
from engine.phases.quarter import PROSPECT_STAGES
from engine.step_context import Stage

STAGES = (
    *PROSPECT_STAGES,
    Stage(hold_trade_talks),
    Stage(close_trade_deadline, ask_about_trades),
    Stage(close_trade_deadline, bookkeeping=True),  # done by hand, it waits for nobody
    Stage(run_market),
)
