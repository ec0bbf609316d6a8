"""Stored and JSON keys keep their spelling, whatever the attributes are called."""

from bot.messages.posts import Embed, Post
from bot.pictures.figures import Entrant, GraphLine
from bot.views.export import to_json_value
from engine.events import Inducted

POST = Post(embeds=(Embed(title="t", color="0000FF"),))


def test_a_post_is_stored_under_the_keys_of_format_1():
    stored = {"cards": [{"title": "t", "colour": "0000FF"}]}
    assert POST.to_stored() == stored
    assert Post.model_validate(stored) == POST
    assert "colour" in GraphLine(name="n", color="0000FF", values=()).to_stored()
    assert "colour" in Entrant(seed=1, name="n", color="0000FF").to_stored()


def test_an_induction_keeps_its_json_key():
    assert to_json_value(Inducted(team="owls", candidate="someone"))["man"] == "someone"
