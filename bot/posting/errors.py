"""The ways in which posting to Discord can fail. Each error's message gives its remedy."""

from config.errors import CommishError, UnavailableError

UNKNOWN_MESSAGE = 10008  # Discord's error code


class MalformedWebhookError(CommishError):
    """The text is not a Discord webhook's address."""


class DeadWebhookError(CommishError):
    """The webhook was deleted, or its address was copied wrongly."""


class BadTokenError(CommishError):
    """The bot token is missing or malformed, or Discord refuses it."""

    def __init__(self, problem: str) -> None:
        super().__init__(
            f"{problem} Open your application at https://discord.com/developers/applications, "
            "choose Bot > Reset Token, and set COMMISH_DISCORD_TOKEN to the new token."
        )


class UnknownChannelError(CommishError):
    """There is no such text channel, thread or member to post to."""


class WrongServerError(CommishError):
    """The post would leave the league's own server."""

    def __init__(self, what: str) -> None:
        super().__init__(
            f"{what} is not in this league's Discord server. Use one that is, or correct the "
            "setting discord_server."
        )


class MissingPermissionError(CommishError):
    """The bot may not do all that it needs to in a channel, or may not message a member."""


class RefusedPostError(CommishError):
    """Discord will never take this message, because of what is in it. Others may still go."""


class BlockedPostError(CommishError):
    """Discord takes no post in this place for now, as in a locked thread."""


class LostReplyError(UnavailableError):
    """A webhook's post got no reply, or a server's error, so it may be in the channel or not."""
