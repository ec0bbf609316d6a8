import re

from discord import Permissions

from bot.service import actions
from config.steps import Step
from tests.bot.discord.club import plain
from tests.bot.leagues import cells, configure, run

COMMISSIONERS_ONLY = {
    "advance": {},
    "undo": {},
    "pause": {},
    "resume": {},
    "set": {"setting": "days_per_run", "value": "3"},
    "assign": {"team": "a"},
    "score": {"game": "a at b", "result": "1-0"},
    "reserve": {"team": "a"},
}


def test_a_member_can_use_none_of_the_commissioners_commands_or_buttons(club):
    league = club(Step.PIPELINE)
    gm = league.add_gm(0)
    preview, question, before = league.ask("advance"), league.ask("undo"), cells(league.office)
    replies = [league.ask(name, by=gm, **words) for name, words in COMMISSIONERS_ONLY.items()]
    replies += league.press(preview, "Run it", by=gm), league.press(question, "Take it back", by=gm)
    assert set(map(league.refusal, replies)) == {"Only the league's commissioner can do that."}
    assert cells(league.office) == before


def test_a_commissioner_replaced_in_the_sheet_is_refused_before_the_next_tick(club):
    league = club()
    elsewhere = type(league.office)(league.office.book, league.office.env, league.office.clock)
    configure(elsewhere, commissioner=league.discord.add_member())
    assert "Only the league's commissioner" in league.refusal(league.ask("pause"))
    assert not elsewhere.look().status.paused


def test_no_other_server_reaches_the_league(club):
    league = club()
    discord, before = league.discord, cells(league.office)
    channel = discord.add_channel(discord.add_guild())
    for name in ("standings", "advance", "pause", "choices"):
        assert "No league is linked" in league.refusal(league.ask(name, where=channel))
    assert league.suggest("team", "team", team="", where=channel) == []
    preview = league.ask("advance")
    preview.channel = channel
    assert "not run here" in league.refusal(league.press(preview, "Run it"))
    assert cells(league.office) == before


def test_a_preview_writes_nothing_and_is_what_runs_after_a_restart(club):
    league = club(Step.PIPELINE)
    before = cells(league.office)
    asking = league.discord.command("advance").wait()
    [preview] = asking.messages
    stories = [embed["title"] + "\n" + embed["description"] for embed in preview.embeds[1:]]
    assert asking.deferred
    assert preview.ephemeral
    assert (cells(league.office), league.discord.news.messages) == (before, [])
    league.restart()
    assert "Done: Spring Training" in plain(league.press(preview, "Run it"))
    assert not preview.components
    posted = "".join(message.text for message in league.discord.news.messages)
    assert stories
    assert all(story in posted for story in stories)


def test_a_stale_or_canceled_preview_runs_nothing(club):
    league = club()
    first, second, third = (league.ask("advance") for _ in range(3))
    assert "Cancelled" in league.press(third, "Cancel").text
    league.press(first, "Run it")
    assert "has changed since" in league.refusal(league.press(second, "Run it"))
    assert league.league.phase is Step.SPRING


def test_undo_takes_back_only_the_step_that_it_named(club):
    league = club(Step.SPRING)
    first, second = league.ask("undo"), league.ask("undo")
    assert "Take back Spring Training" in first.text
    league.press(first, "Take it back")
    assert "no longer the last step" in league.refusal(league.press(second, "Take it back"))
    assert league.league.phase is Step.SPRING
    assert "Correction" in league.discord.news.messages[-1].text


def test_the_clock_and_the_settings(club):
    league = club()
    assert "Sun 07 Mar" in league.ask("set", setting="run at", value="0 18 * * sun").text
    assert "Paused until Thu 01 Apr" in league.ask("pause", until="2027-04-01").text
    assert "Next run" in league.ask("resume").text
    channel = league.discord.add_channel()
    league.ask("set", setting="transactions_channel", value=f"<#{channel.id}>")
    assert league.league.settings.transactions_channel == channel.id
    before, abroad = cells(league.office), league.discord.add_channel(league.discord.add_guild())
    for setting, value, reason in (
        ("days_per_run", "many", "will not do"),
        ("colour", "red", "no setting"),
        ("discord_server", abroad.guild.id, "lock you out"),
        ("commissioner", "", "lock you out"),
        ("news_channel", abroad.id, "not in this league's Discord server"),
    ):
        assert reason in league.refusal(league.ask("set", setting=setting, value=value))
    assert "not a date" in league.refusal(league.ask("pause", until="soon"))
    assert cells(league.office) == before


def test_a_reserved_game_holds_the_league_until_its_score_is_given(club):
    league = club(Step.MARKET, run_at="0 18 * * *")
    game = league.suggest("reserve", "game", game="")[1]
    assert "is reserved" in league.ask("reserve", game=game["value"]).text
    league.wait(days=1)
    assert "is reserved for the table" in plain(league.inbox()[-1])
    assert league.suggest("score", "game", game="")[0] == game
    assert "not a result" in league.refusal(league.ask("score", game=game["value"], result="4-4"))
    league.ask("score", game=game["value"], result="14-2")
    league.until(lambda now: now.day > 0)
    assert (14, 2) in [each.score for each in league.league.schedule if each.counted]


def test_assigning_needs_a_secret_and_gives_a_member_one_team(club):
    league = club(secret=None)
    member, first, second = league.discord.add_member(), league.team(0), league.team(1)
    assert "COMMISH_SECRET" in league.refusal(league.ask("assign", team=first.id, member=member))
    league.env["secret"] = "new"
    league.restart()
    league.office.transact(actions.resume)
    league.ask("assign", team=first.id, member=member)
    assert league.ask("team", by=member).embeds[0]["title"] == first.name
    assert "already" in league.refusal(league.ask("assign", team=second.id, member=member))
    league.ask("assign", team=first.id)
    assert not any(team.human_gm for team in league.league.teams.values())


def test_only_the_terminals_code_links_a_league_and_only_once(club):
    league = club(Step.PIPELINE, linked=False)
    discord, member = league.discord, league.discord.add_member()
    discord.wait_for(lambda: league.said)
    [code] = re.findall(r"/link code:(\w+)", league.said[0])
    assert "/link" in league.refusal(league.ask("standings"))
    assert "not the code" in league.refusal(league.ask("link", code="é"))
    shut = discord.add_channel()
    shut.deny(Permissions(embed_links=True))
    assert "Embed Links" in league.refusal(league.ask("link", code=code, where=shut))
    assert league.ask("link", code=code).ephemeral
    assert "not the code" in league.refusal(league.ask("link", code=code, by=member))
    assert league.league.settings.model_dump().items() >= discord.settings.items()
    run(league.office)
    assert discord.news.messages
