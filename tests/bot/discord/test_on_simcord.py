"""The commands and buttons on simcord, a model of Discord that is not of our own making."""

import asyncio
from functools import partial

import discord
import simcord

from bot.discord.client import CommishBot
from bot.discord.commands import all_commands
from bot.discord.leagues import ServedLeagues
from bot.service import actions
from config.steps import Step
from testing.services import configure, founded_service, open_service, tick

MAX_TURNS = 100


def bot_for(service):
    return CommishBot(ServedLeagues([service], tick_now=lambda _: None), all_commands())


def last_reply(result):
    return result.followups[-1] if result.followups else result.response


def buttons(message):
    parts = [part for row in message.components for part in row["components"]]
    return {part["label"]: part["custom_id"] for part in parts if "label" in part}


async def play_year(service):
    async with simcord.run(bot_for(service), settle_timeout=60) as env:
        guild = env.create_guild()
        channel = guild.create_text_channel("league")
        staff = guild.create_role("staff", permissions=discord.Permissions(manage_guild=True))
        commissioner, ann, bob = (
            guild.add_member(env.create_user(name), roles=roles)
            for name, roles in {"boss": [staff], "ann": [], "bob": [staff]}.items()
        )
        configure(service, discord_server=str(guild.id), commissioner=str(commissioner.id))
        keen, silent = service.read().league.teams
        await commissioner.slash(channel, "commish assign", team=keen, member=ann)
        service.transact(partial(actions.assign, team=silent, person=str(bob.id)))
        answers = 0
        for _ in range(MAX_TURNS):
            league = service.latest.status.league
            if league.year > 2027 and league.phase is Step.SPRING:
                break
            waiting = {each.team for each in league.decisions if each.answer is None}
            if keen in waiting:
                page = last_reply(await ann.slash(channel, "choices"))
                if not answers:
                    service = open_service(service.book, service.clock, secret="hush")
                    tick(service)
                    await env.restart_bot(bot_for(service))
                offered = buttons(page)
                chosen = offered.get("Stand pat on the rest") or next(iter(offered.values()))
                await ann.click(page, custom_id=chosen)
                answers += 1
            elif waiting:
                service.clock.wait(hours=72)
                tick(service)
            else:
                preview = last_reply(await commissioner.slash(channel, "commish advance"))
                await commissioner.click(preview, label="Run it")
        refusal = await bob.slash(channel, "commish advance")
        assert refusal.ephemeral
        assert "Only the league's commissioner" in refusal.response.content
        assert len(env.errors) == 1  # that refusal
        return league, answers


def test_a_year_is_run_by_slash_commands_with_a_silent_gm_and_a_restart():
    service = founded_service(2, games=4, days_per_run=30, env={"secret": "hush"})
    league, answers = asyncio.run(play_year(service))
    assert (league.year, league.phase) == (2028, Step.SPRING)
    assert answers >= 6  # spring, its market, three marks, and the next pipeline
