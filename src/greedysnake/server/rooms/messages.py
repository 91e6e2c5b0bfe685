"""Everything that a client may say. Anything else closes its connection."""

from typing import Annotated, Literal

from pydantic import AfterValidator, BaseModel, ConfigDict, Field, TypeAdapter

from ...engine.checks import one_of
from ...engine.rules import MOST_SNAKES
from ...play.lineup import MOST_TEAMS, NAME, bot_drivers
from ...play.match.plan import FEWEST_SNAKES, FILL, LIVES, ROUNDS, SECONDS, TEAMS
from ...play.online.protocol import MOST_MEMBERS, MOST_MESSAGE_BYTES

Name = Annotated[str, AfterValidator(NAME.parse)]
Token = Annotated[str, Field(max_length=64, pattern=r"^[A-Za-z0-9_-]*$")]
Count = Annotated[int, Field(ge=0, lt=2**31)]


class Message(BaseModel):
    model_config = ConfigDict(strict=True, extra="forbid", frozen=True, allow_inf_nan=False)


class HelloMessage(Message):
    type: Literal["hello"]
    version: int
    name: Name
    create: bool = False
    listed: bool = False  # a room that this creates is an open field for anyone
    bot: bool = False
    projector: bool = False
    token: Token = ""
    former: Annotated[list[Token], Field(max_length=MOST_MEMBERS)] = []


class PingMessage(Message):
    type: Literal["ping"]
    sent: float


class TurnMessage(Message):
    """It names no snake: a connection can steer only its own."""

    type: Literal["turn"]
    round: Count
    tick: Count
    way: Literal["up", "down", "left", "right"]


class ReadyMessage(Message):
    type: Literal["ready"]
    ready: bool


class RenameMessage(Message):
    type: Literal["rename"]
    name: Name
    member: Count | None = None  # someone else


class TeamMessage(Message):
    type: Literal["team"]
    team: Annotated[int, Field(ge=0, le=MOST_TEAMS)]
    member: Count | None = None  # someone else


class WatchMessage(Message):
    type: Literal["watch"]
    watching: bool


class LeaveMessage(Message):
    type: Literal["leave"]


class ConfigureMessage(Message):
    type: Literal["configure"]
    settings: Annotated[str, Field(max_length=400)]
    level: Annotated[str, Field(max_length=MOST_MESSAGE_BYTES)] = ""
    rounds: Annotated[int, Field(ge=ROUNDS.lowest, le=ROUNDS.highest)]
    seats: Annotated[int, Field(ge=FEWEST_SNAKES, le=MOST_SNAKES)]
    strength: Annotated[str, AfterValidator(lambda name: one_of("bot", name, bot_drivers()))]
    level_speed: bool = True  # a level's own speed replaces that in `settings`
    mode: Literal["match", "field"] = "match"
    teams: int = TEAMS.usual
    lives: int = LIVES.usual
    seconds: int = SECONDS.usual
    fill: int = FILL.usual


class RemoveMessage(Message):
    type: Literal["remove"]
    member: Count


class LockMessage(Message):
    type: Literal["lock"]
    locked: bool


class ListMessage(Message):
    type: Literal["list"]
    listed: bool


class PlainMessage(Message):
    type: Literal["start", "stop", "readmit", "clear"]


Request = (ReadyMessage | WatchMessage | RenameMessage | TeamMessage | ConfigureMessage) | (
    RemoveMessage | LockMessage | ListMessage | PlainMessage
)
AnyMessage = HelloMessage | PingMessage | TurnMessage | LeaveMessage | Request
_ADAPTER: TypeAdapter[AnyMessage] = TypeAdapter(Annotated[AnyMessage, Field(discriminator="type")])
parse_message = _ADAPTER.validate_json  # which raises pydantic's ValidationError, a ValueError
