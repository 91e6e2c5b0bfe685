"""Everything that a client may say. Anything else closes its connection."""

from typing import Annotated, Literal

from pydantic import AfterValidator, BaseModel, ConfigDict, Field, TypeAdapter

from ...engine.checks import one_of
from ...engine.rules import MOST_SNAKES
from ...play.lineup import NAME, bot_drivers
from ...play.match.plan import FEWEST_SNAKES, ROUNDS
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


class StartMessage(Message):
    """The host does not wait for those who are not ready. They watch."""

    type: Literal["start"]


AnyMessage = (
    HelloMessage | PingMessage | TurnMessage | ReadyMessage | RenameMessage | LeaveMessage
) | (ConfigureMessage | StartMessage)
_ADAPTER: TypeAdapter[AnyMessage] = TypeAdapter(Annotated[AnyMessage, Field(discriminator="type")])
parse_message = _ADAPTER.validate_json  # which raises pydantic's ValidationError, a ValueError
