"""Posting to the Discord stand-in, as the bot and by webhook."""

import logging
import math
import subprocess
import sys
import traceback
import unicodedata
from concurrent.futures import ThreadPoolExecutor
from urllib.parse import parse_qs, urlsplit

import certifi
import pytest
import vcr
from discord import Permissions

from bot.messages import embeds
from bot.messages.post_ids import find_id
from bot.messages.posts import Embed, Post
from bot.pictures.careers import career_graph
from bot.pictures.drawing import render_png
from bot.posting import errors
from bot.posting.poster import invite_link, open_poster
from config.environment import Environment
from config.errors import CommishError, UnavailableError
from config.settings import Settings
from engine.model.grades import Grade
from testing.paths import ROOT
from testing.stand_ins.discord_server import DiscordFault, DiscordStandIn
from testing.stand_ins.discord_server.errors import DiscordApiError
from testing.stand_ins.discord_server.model import BOT
from testing.stand_ins.discord_server.recording import scrub_request, scrub_response
from testing.stand_ins.discord_server.tls import self_signed_context

CHART = Embed(title="Al Rios", picture=career_graph("Al Rios", [2030], {"Grade": [Grade.B]}))
UNKNOWN_ID = "999999999999999999"


def make_post(title="Owls win", **fields):
    return Post(**{"embeds": (Embed(title=title),), "id": "post-1"} | fields)


def by_webhook(settings=None, **env):
    return open_poster(Environment(**env), Settings(**settings or {}))


def as_bot(discord, **settings):
    return by_webhook(discord.settings | settings, discord_token=discord.token)


@pytest.fixture
def discord(discord_server):
    return discord_server


@pytest.fixture(params=["webhook", "bot"])
def poster(request, discord):
    return by_webhook() if request.param == "webhook" else as_bot(discord)


def post_requests(discord):
    return [each for each in discord.requests if each.kind == "post"]


class TestWhereItGoes:
    def test_there_is_no_poster_until_discord_is_set_up(self):
        assert by_webhook() is None
        assert by_webhook(discord_token="a.b.c") is None
        assert by_webhook({"news_channel": UNKNOWN_ID}) is None

    def test_opening_a_poster_does_not_import_discord(self, discord):
        code = (
            "import sys; from bot.posting.poster import *;"
            "assert open_poster(Environment(), Settings()).can_reach('news');"
            "assert not {'discord', 'aiohttp'} & set(sys.modules)"
        )
        subprocess.run([sys.executable, "-c", code], check=True, cwd=ROOT)

    def test_transactions_go_with_the_news_unless_they_have_a_place(self, poster, discord):
        poster.send(make_post(channel="transactions"))
        assert "Owls win" in discord.news.messages[0].text

    def test_each_kind_has_its_own_webhook(self, discord):
        moves, notices = discord.add_webhook(), discord.add_webhook()
        poster = by_webhook(
            discord_transactions_webhook=moves.url, discord_commissioner_webhook=notices.url
        )
        for channel in "news", "transactions", "commissioner":
            poster.send(make_post(channel=channel))
        assert [each.author for each in discord.messages] == [
            discord.webhook.id,
            moves.id,
            notices.id,
        ]

    def test_each_kind_has_its_own_channel(self, discord):
        moves, notices = discord.add_channel(), discord.add_channel()
        poster = as_bot(discord, transactions_channel=moves.id, commissioner_channel=notices.id)
        for channel in "news", "transactions", "commissioner":
            poster.send(make_post(channel=channel, id=channel))
        assert [each.channel for each in discord.messages] == [discord.news, moves, notices]

    def test_a_league_with_its_own_channel_leaves_the_shared_webhooks_alone(self, discord):
        other = discord.add_webhook().url
        poster = by_webhook(
            discord.settings,
            discord_token=discord.token,
            discord_transactions_webhook=other,
            discord_commissioner_webhook=other,
        )
        poster.send(make_post(channel="transactions"))
        poster.send(make_post(channel="commissioner", id="post-2"))
        assert [each.channel for each in discord.messages] == [discord.news, discord.inbox()]

    def test_notices_are_direct_messages_beside_a_news_webhook(self, discord):
        as_bot(discord, news_channel="").send(make_post(channel="commissioner"))
        assert [each.channel for each in discord.messages] == [discord.inbox()]

    def test_notices_never_fall_back_to_the_public(self, discord):
        for poster in by_webhook(discord.settings), as_bot(discord, commissioner=""):
            assert not poster.can_reach("commissioner")
            with pytest.raises(errors.UnknownChannelError):
                poster.send(make_post(channel="commissioner"))
        discord.closed_inboxes.add(discord.commissioner)
        with pytest.raises(errors.MissingPermissionError, match="Allow direct messages"):
            as_bot(discord).send(make_post(channel="commissioner"))
        assert not discord.messages

    def test_nothing_leaves_the_leagues_server(self, discord):
        elsewhere = discord.add_guild()
        channel = discord.add_channel(elsewhere)
        for poster, kind in [
            (as_bot(discord, news_channel=channel.id), "news"),
            (as_bot(discord, commissioner=discord.add_member(elsewhere)), "commissioner"),
            (by_webhook({"discord_server": elsewhere.id}), "news"),
        ]:
            with pytest.raises(errors.WrongServerError):
                poster.check()
            with pytest.raises(errors.WrongServerError):
                poster.send(make_post(channel=kind))
        assert not discord.messages

    def test_a_webhook_posts_into_its_thread(self, discord):
        thread = discord.add_thread(discord.webhook)
        by_webhook(discord_webhook=f"{discord.webhook.url}?thread_id={thread.id}").send(make_post())
        assert [each.channel for each in discord.messages] == [thread]

    def test_a_lost_thread_does_not_mark_the_webhook_dead(self, discord):
        with pytest.raises(errors.UnknownChannelError, match="thread"):
            by_webhook(discord_webhook=f"{discord.webhook.url}?thread_id={UNKNOWN_ID}").send(
                make_post()
            )
        by_webhook().check()


class TestTheMessage:
    def test_only_those_named_are_pinged(self, poster, discord):
        fan = discord.add_member()
        text = f"@everyone <@{discord.commissioner}> <@&{discord.guild.id}>"
        poster.send(make_post(text))
        poster.send(make_post(text, ping=(fan, fan, "@everyone", "9" * 20), id="post-2"))
        assert [each.pinged for each in discord.messages] == [set(), {fan}]
        assert [each.body["allowed_mentions"]["parse"] for each in discord.messages] == [[], []]

    def test_a_crowd_of_followers_is_cut_to_what_a_message_holds(self, discord):
        by_webhook().send(make_post(ping=tuple(str(10**18 + n) for n in range(150))))
        assert len(discord.messages[0].pinged) == 80

    def test_a_picture_arrives_whole_after_a_retry(self, poster, discord):
        discord.fail(DiscordFault.RATE_LIMIT, on="post")
        poster.send(make_post(embeds=(CHART,)))
        assert [each.files for each in discord.messages] == [
            {"picture-1.png": render_png(CHART.picture)}
        ]

    def test_a_webhook_waits_for_discord_to_save_it(self, discord):
        by_webhook().send(make_post())
        assert post_requests(discord)[0].call.query["wait"] == "1"

    def test_the_fullest_post_has_room_for_the_longest_id(self, discord):
        growing = (
            Post(embeds=(Embed(title="t", text="x" * n, footer="f" * 3000),), id="i" * 25)
            for n in range(3900, 4001)
        )
        *_, fullest = filter(embeds.fits, growing)
        as_bot(discord).send(fullest)
        assert find_id(discord.messages[0].text) == "i" * 25

    def test_threads_may_share_a_poster(self, poster, discord):
        with ThreadPoolExecutor(4) as pool:
            list(pool.map(poster.send, [make_post(id=f"post-{n}") for n in range(4)]))
        assert len(discord.messages) == 4


class TestCheck:
    def test_it_posts_nothing(self, poster, discord):
        poster.check()
        assert discord.requests
        assert not post_requests(discord)

    def test_a_malformed_webhook_is_named_before_any_request(self, discord):
        poster = by_webhook(discord_transactions_webhook="https://discord.gg/owls")
        with pytest.raises(errors.MalformedWebhookError, match="DISCORD_TRANSACTIONS_WEBHOOK"):
            poster.check()
        assert not discord.requests

    def test_a_dead_webhook_is_not_called_again(self, discord):
        discord.webhook.deleted = True
        with pytest.raises(errors.DeadWebhookError, match="Copy Webhook URL"):
            by_webhook().check()
        with pytest.raises(errors.DeadWebhookError):
            by_webhook().send(make_post())
        assert [each.status for each in discord.requests] == [404]

    def test_a_webhook_that_lost_its_last_letter_is_dead(self, discord):
        with pytest.raises(errors.DeadWebhookError, match="not copied whole"):
            by_webhook(discord_webhook=discord.webhook.url[:-1]).check()

    @pytest.mark.parametrize("token", ["an.old.token", "a-client-secret", "é.b.c", "a.b\n.c"])
    def test_a_bad_token(self, discord, token):
        with pytest.raises(errors.BadTokenError, match="Reset Token"):
            by_webhook(discord.settings, discord_token=token).check()

    def test_a_channel_that_is_unknown_or_takes_no_text(self, discord):
        category = discord.add_channel()
        category.type = 4
        for channel in UNKNOWN_ID, category.id, discord.inbox().id:
            with pytest.raises(errors.UnknownChannelError, match="transactions_channel"):
                as_bot(discord, transactions_channel=channel).check()

    def test_an_unknown_commissioner(self, discord):
        with pytest.raises(errors.UnknownChannelError, match="Copy User ID"):
            as_bot(discord, discord_server="", commissioner=UNKNOWN_ID).check()

    @pytest.mark.parametrize(
        "name",
        ["View Channel", "Send Messages", "Embed Links", "Attach Files", "Read Message History"],
    )
    def test_a_missing_permission_is_named(self, discord, name):
        discord.news.deny(Permissions(**{name.lower().replace(" ", "_"): True}))
        with pytest.raises(errors.MissingPermissionError, match=f"(needs|allow it) {name} "):
            as_bot(discord).check()
        with pytest.raises(errors.MissingPermissionError):
            as_bot(discord).send(make_post())
        assert not discord.messages

    def test_a_bot_that_was_never_invited(self, discord):
        discord.guild.members = {discord.commissioner}
        for poster in as_bot(discord), as_bot(discord, news_channel=""):
            with pytest.raises(errors.MissingPermissionError, match="Invite it"):
                poster.check()

    def test_the_invitation_asks_for_just_what_is_needed(self, discord):
        link = urlsplit(invite_link(Environment(discord_token=discord.token)))
        query = parse_qs(link.query)
        assert query["permissions"] == [str(117_760 + 2**49)]  # the last is Create Polls
        assert query["scope"] == ["bot applications.commands"]
        with pytest.raises(errors.BadTokenError, match="is not set"):
            invite_link(Environment())


class TestOutages:
    def test_when_discord_is_down_it_gives_up_soon_and_the_post_goes_later(self, poster, discord):
        discord.go_down()
        with pytest.raises(UnavailableError):
            poster.send(make_post())
        assert len(discord.sleeps) == 2
        assert sum(discord.sleeps) < 2
        with pytest.raises(UnavailableError):
            poster.check()
        discord.recover()
        poster.send(make_post())
        assert len(discord.messages) == 1

    def test_a_short_rate_limit_is_waited_out(self, poster, discord):
        discord.retry_after = 2.5
        discord.fail(DiscordFault.RATE_LIMIT, on="post")
        poster.send(make_post())
        assert (discord.sleeps, len(discord.messages)) == ([2.5], 1)

    @pytest.mark.parametrize("fault", [DiscordFault.RATE_LIMIT, DiscordFault.BANNED])
    def test_a_long_rate_limit_is_not_waited_out(self, poster, discord, fault):
        discord.retry_after = 600
        discord.fail(fault, times=math.inf)
        with pytest.raises(UnavailableError, match="pause"):
            poster.send(make_post())
        assert (discord.sleeps, len(discord.requests)) == ([], 1)

    def test_a_timeout_is_not_retried(self, discord):
        discord.fail(DiscordFault.TIMEOUT)
        with pytest.raises(UnavailableError, match="not answering"):
            by_webhook().check()
        assert not discord.sleeps

    @pytest.mark.parametrize(
        "fault",
        [
            DiscordFault.INTERNAL,
            DiscordFault.HTML_502,
            DiscordFault.REPLY_LOST,
            DiscordFault.APPLIED_502,
        ],
    )
    def test_a_webhook_does_not_retry_a_post_that_may_have_landed(self, discord, fault):
        discord.fail(fault, on="post", times=math.inf)
        with pytest.raises(UnavailableError):
            by_webhook().send(make_post())
        assert len(post_requests(discord)) == 1

    def test_a_webhook_does_retry_before_it_has_posted(self, discord):
        discord.fail(DiscordFault.HTML_502, times=2)
        by_webhook().send(make_post())
        assert len(discord.messages) == 1

    @pytest.mark.parametrize(
        "fault", [DiscordFault.UNAVAILABLE, DiscordFault.REPLY_LOST, DiscordFault.APPLIED_502]
    )
    @pytest.mark.parametrize("channel", ["news", "commissioner"])
    def test_the_bot_posts_once_whichever_request_fails(self, discord, fault, channel):
        poster = as_bot(discord)
        poster.send(make_post(channel=channel))
        requests = len(discord.requests)
        for skip in range(requests):
            discord.fail(fault, skip=skip)
            discord.after(discord.nonces.clear, on="post")
            poster.send(make_post(channel=channel, id=f"try-{skip}"))
        assert len(discord.messages) == 1 + requests

    def test_the_bot_finds_its_post_long_after_a_crash(self, discord):
        as_bot(discord).send(make_post())
        as_bot(discord).send(make_post(id="post-2"))
        for _ in range(250):
            discord.say(discord.news, "Go Owls")
        discord.nonces.clear()
        as_bot(discord).send(make_post())
        assert len(post_requests(discord)) == 2

    def test_only_its_own_post_with_that_very_id_counts(self, discord):
        forged = {"embeds": [{"footer": {"text": "post-1"}}]}
        discord.post(discord.news, discord.commissioner, forged, {})
        as_bot(discord).send(make_post(id="repost-1"))
        as_bot(discord).send(make_post())
        assert len(discord.messages) == 3

    @pytest.mark.parametrize("footer", ["", "April 3, 2027", "Owls\u200b\u200d\u200c"])
    def test_a_reader_does_not_see_the_id(self, discord, footer):
        for _ in range(2):
            as_bot(discord).send(make_post(embeds=(Embed(title="Owls win", footer=footer),)))
            discord.nonces.clear()
        [message] = discord.messages
        added = message.embeds[0]["footer"]["text"].removeprefix(footer)
        assert set(map(unicodedata.category, added)) == {"Cf"}  # which have no shape or width

    def test_a_post_that_the_first_release_sent_is_not_sent_again(self, discord):
        discord.post(discord.news, BOT, {"embeds": [{"footer": {"text": "2027 · post-1"}}]}, {})
        as_bot(discord).send(make_post())
        assert len(discord.messages) == 1

    def test_the_nonce_stops_two_copies_of_the_bot(self, discord):
        discord.before(lambda: as_bot(discord).send(make_post()), on="post")
        as_bot(discord).send(make_post())
        assert (len(post_requests(discord)), len(discord.messages)) == (2, 1)

    def test_a_post_that_was_just_deleted_counts_as_sent(self, discord):
        as_bot(discord).send(make_post())
        discord.news.messages.clear()
        as_bot(discord).send(make_post())
        assert not discord.news.messages

    def test_posts_without_an_id_are_not_taken_for_each_other(self, discord):
        for _ in range(2):
            as_bot(discord).send(make_post(id=""))
        assert len(discord.messages) == 2

    def test_a_post_that_discord_will_never_take_has_its_own_error(self, poster):
        with pytest.raises(errors.RefusedPostError, match="6000 or fewer"):
            poster.send(make_post(embeds=(Embed(title="Too long", text="x" * 4000),) * 2))


class TestRefusals:
    @pytest.mark.parametrize("status", [400, 403])
    def test_a_gm_whose_inbox_is_closed_is_pinged_in_the_news(self, discord, status):
        gm = discord.add_member()
        discord.closed_inboxes.add(gm)
        discord.closed_inbox_status = status
        as_bot(discord).send(make_post(channel="gm", to=gm, ping=(gm,)))
        assert [(each.channel, each.pinged) for each in discord.messages] == [(discord.news, {gm})]

    @pytest.mark.parametrize("status", [400, 403])
    @pytest.mark.parametrize("route", ["/users/@me/channels", "/channels/{channel_id}/messages"])
    def test_opening_inboxes_too_fast_only_delays_a_post(self, discord, status, route):
        discord.refusals[f"POST {route}"] = DiscordApiError(status, 40003, "Too fast")
        with pytest.raises(UnavailableError, match="pause"):
            as_bot(discord).send(make_post(channel="gm", to=discord.add_member()))
        assert not discord.messages

    def test_a_refusal_that_is_not_known_is_not_blamed_on_the_post(self, poster, discord):
        refusal = DiscordApiError(400, 987654, "Something new")
        for route in "/channels/{channel_id}/messages", "/webhooks/{webhook_id}/{webhook_token}":
            discord.refusals[f"POST {route}"] = refusal
        with pytest.raises(errors.BlockedPostError, match="Something new"):
            poster.send(make_post())

    def test_one_id_may_be_posted_in_two_channels(self, discord):
        for channel in discord.news, discord.add_channel():
            as_bot(discord, news_channel=channel.id).send(make_post())
        assert len(discord.messages) == 2


class TestConnection:
    def test_a_series_of_posts_logs_in_once(self, discord):
        with as_bot(discord).connected() as poster:
            for number in range(3):
                poster.send(make_post(id=f"post-{number}"))
        assert [each.route for each in discord.requests].count("GET /users/@me") == 1
        assert len(discord.messages) == 3

    def test_discord_is_trusted_by_the_certificates_that_requests_uses(self, tmp_path, monkeypatch):
        for name in "REQUESTS_CA_BUNDLE", "CURL_CA_BUNDLE":
            monkeypatch.delenv(name, raising=False)
        with DiscordStandIn(tls=self_signed_context(bundle := tmp_path / "ca.pem")) as discord:
            monkeypatch.setenv("COMMISH_DISCORD_ORIGIN", discord.origin)
            posters = by_webhook(discord_webhook=discord.webhook.url), as_bot(discord)
            for poster in posters:
                with pytest.raises(UnavailableError, match="does not trust"):
                    poster.check()
            monkeypatch.setattr(certifi, "where", lambda: str(bundle))
            for poster in posters:
                poster.check()


class TestSecrets:
    def test_none_reaches_an_error_or_a_log(self, poster, discord, caplog):
        caplog.set_level(logging.DEBUG)
        poster.send(make_post())
        shown = [repr(vars(poster))]
        for break_discord in (
            lambda: discord.fail(DiscordFault.HTML_502, times=math.inf),
            lambda: discord.fail(DiscordFault.REPLY_LOST, times=math.inf),
            discord.go_down,
            lambda: (discord.webhooks.clear(), discord.channels.clear()),
        ):
            discord.recover()
            break_discord()
            with pytest.raises(CommishError) as raised:
                poster.send(make_post())
            shown += traceback.format_exception(raised.value)
        for secret in discord.token, discord.webhook.token:
            assert secret not in "".join(shown) + caplog.text

    def test_a_recording_holds_none_and_replays_with_no_server(self, poster, discord, tmp_path):
        recorder = vcr.VCR(
            match_on=["method", "path", "query", "body"],
            before_record_request=scrub_request,
            before_record_response=scrub_response,
        )
        path = tmp_path / "news.yaml"

        def run(mode, title="Owls win"):
            with recorder.use_cassette(path, record_mode=mode) as cassette:
                poster.check()
                poster.send(make_post(ping=(discord.commissioner,)))
                poster.send(make_post(id="post-2", embeds=(CHART, Embed(title=title))))
            return cassette

        run("once")
        assert [list(each.files) for each in discord.messages] == [[], ["picture-1.png"]]
        discord.go_down()
        assert run("none").all_played
        with pytest.raises(vcr.errors.CannotOverwriteExistingCassetteException):
            run("none", "Owls lose")
        for secret in discord.token, discord.webhook.token:
            assert secret not in path.read_text()
