"""What Commish sends fits Google's discovery document and Discord's OpenAPI document.

The stand-ins make the same checks on every request, but only where those documents are present.
Where they are not, these tests are skipped, which shows that the checks are off.
"""

import json
import re
from urllib.parse import parse_qs, urlsplit

import pytest

from testing.stand_ins.discord_server import schema
from testing.stand_ins.discord_server.errors import InvalidBodyError
from testing.stand_ins.discord_server.rest import ROUTES
from testing.stand_ins.sheets import calls, discovery, masks
from testing.stand_ins.sheets.errors import SheetsApiError
from testing.stand_ins.sheets.service import PATH
from tests.recordings.recorder import recorded_requests
from tests.recordings.runs import RUNS


def needs(document):
    reason = f"no request is checked against {document.name}: it is not in ../shared"
    return pytest.mark.skipif(not document.exists(), reason=reason)


@pytest.fixture(scope="module")
def recorded():
    """The method, split address and body of every request in the cassettes."""
    requests = (request for run in RUNS for request in recorded_requests(run))
    return [(each["method"], urlsplit(each["uri"]), each["body"]) for each in requests]


@needs(discovery.DOCUMENT)
class TestGoogle:
    @pytest.fixture
    def requests(self, recorded):
        """The call, field mask and body of each request to Sheets."""
        return [
            (
                PATH.fullmatch(address.path)[2] or "get",
                parse_qs(address.query).get("fields", [""])[0],
                json.loads(body or "{}"),
            )
            for _, address, body in recorded
            if address.path.startswith("/v4/spreadsheets/")
        ]

    def test_every_recorded_request_fits(self, requests):
        assert {call for call, _, _ in requests} >= {"get", "batchUpdate"}
        for call, fields, body in requests:
            calls.check_request(call, masks.parse(fields), body)

    def test_a_misspelled_field_in_a_mask_is_caught(self, requests):
        call, fields, body = requests[0]
        with pytest.raises(SheetsApiError, match='Unknown name "name"'):
            calls.check_request(call, masks.parse(fields.replace("title", "name")), body)

    def test_a_wrong_type_in_a_body_is_caught(self, requests):
        call, fields, body = next(each for each in requests if each[0] == "batchUpdate")
        body["requests"][0]["createDeveloperMetadata"]["developerMetadata"]["metadataId"] = "one"
        with pytest.raises(SheetsApiError, match="Invalid value at 'metadataId'"):
            calls.check_request(call, masks.parse(fields), body)

    def test_the_stand_in_makes_these_checks(self, google):
        assert google.validate


@needs(schema.DOCUMENT)
class TestDiscord:
    @pytest.fixture
    def posts(self, recorded):
        """The route and body of each POST to Discord."""
        return [
            (post_route(address.path), json.loads(body))
            for method, address, body in recorded
            if method == "POST" and address.path.startswith("/api/")
        ]

    def test_every_recorded_post_fits(self, posts):
        assert {route.split("/")[1] for route, _ in posts} == {"channels", "webhooks"}
        for route, body in posts:
            schema.check_body("POST", route, body)

    def test_a_wrong_type_in_a_body_is_caught(self, posts):
        for route, body in posts:
            body["embeds"][0]["color"] = "red"
            with pytest.raises(InvalidBodyError):
                schema.check_body("POST", route, body)

    def test_the_stand_in_makes_these_checks(self, discord_server):
        assert discord_server.validate


def post_route(path):
    """Return the route that a POST to this path takes, as the OpenAPI document writes it."""
    [route] = [
        route
        for method, route in ROUTES
        if method == "POST" and re.fullmatch("/api/v10" + re.sub(r"{\w+}", "[^/]+", route), path)
    ]
    return route
