"""A room's rules, who gets a seat, and one round after another."""

from collections.abc import Callable
from itertools import count
from math import inf

from ...play.lineup import BOT, Contestant
from ...play.match.plan import FIELD, ROOMY, TERM_OPTIONS, MatchPlan
from ...play.online.protocol import encode
from ...play.settings import Settings
from .level_limit import TooManyApplesError, level_for_a_room
from .member import DeniedError, Member
from .member_list import MemberList
from .messages import ConfigureMessage
from .served_round import ServedRound

USUAL = ConfigureMessage(
    type="configure", settings=ROOMY.as_query(), rounds=3, seats=2, strength="normal"
)


class ServedMatch:
    def __init__(self, people: MemberList, new_seed: Callable[[], int]) -> None:
        self.round: ServedRound | None = None  # the one being played, or the last
        self.rounds_begun = 0
        self.is_on = False
        self.next_round_at = 0.0
        self._people = people
        self._new_seed = new_seed
        self._seated: list[Contestant] = []
        self.configure(USUAL)

    @property
    def is_playing(self) -> bool:
        return self.round is not None and not self.round.ending

    @property
    def work_due(self) -> float:
        return self.round.work_due if self.round and self.is_playing else inf

    @property
    def is_everyone_ready(self) -> bool:
        """Someone who is away is waited for. Someone alone is probably waiting for friends."""
        first = [m for m in self._people.members if not m.watching][: self.plan.most_snakes]
        return len(first) > 1 and all(m.ready for m in first) and any(m.link for m in first)

    def configure(self, choices: ConfigureMessage) -> None:
        """Raises DeniedError, with nothing changed, for settings or a level that cannot be used."""
        try:
            settings = Settings.from_query(choices.settings)
            level = level_for_a_room(choices.level, settings["twists"]) if choices.level else None
            plan = MatchPlan(settings, [], choices.rounds, level)
            plan.read_terms({o.name: str(getattr(choices, o.name)) for o in TERM_OPTIONS})
        except TooManyApplesError:
            raise DeniedError("many-apples") from None
        except ValueError:
            raise DeniedError("bad-setup") from None
        if plan.is_field and plan.flaw() == "field-too-small":
            raise DeniedError("field-too-small")
        if choices.level_speed and not plan.is_field:
            plan.choose_level(level)
        self.choices, self.plan = choices, plan
        self.chosen = choices.model_dump()  # what is stored, also while its mod is missing

    def choose_field(self) -> None:
        self.configure(USUAL.model_copy(update={"mode": "field", "settings": FIELD.as_query()}))

    def begin(self) -> None:
        self.is_on, self.next_round_at = True, -inf
        self._people.bots = []
        for member in self._people.everyone:
            member.wins, member.team = 0, member.chosen_team

    def begin_round(self, first_step_at: int) -> None:
        people, plan, number = self._people, self.plan, self.rounds_begun + 1
        if not any(member.ready for member in people.members):
            self.stop()
            return
        plan.lineup = self._line_up(number)
        if plan.teams and len({contestant.team for contestant in plan.new_tally().lineup}) == 1:
            for contestant in plan.lineup:  # they all chose one team, so they are shared out
                contestant.team = 0
        try:
            self.round = ServedRound(number, plan, self._new_seed(), first_step_at)
        except ValueError:
            people.tell_all(encode("refused", reason="no-room"))
            self.stop()
            return
        self.rounds_begun = number

    def end_round(self, played: ServedRound, next_round_at: float) -> None:
        self._people.tell_all(played.ending)
        self.next_round_at = next_round_at
        if played.tally.champion is not None and not self.plan.is_field:
            self.stop()

    def stop(self) -> None:
        """Back to the lobby. A round that is in play does not count."""
        if self.round and self.is_playing:
            self.round.stop()
            self._people.tell_all(self.round.ending)
        self.is_on = False
        for member in self._people.members:
            member.ready = False

    def _line_up(self, number: int) -> list[Contestant]:
        people, is_field = self._next_players(number), self.plan.is_field
        for member in people:
            if is_field:  # each of its rounds stands alone
                member.wins = 0
            if is_field or member.last_played != number - 1:
                member.team = member.chosen_team
            member.last_played, member.has_left = number, False
        lineup = [*people, *([] if is_field else self._bots_beside(len(people)))]
        dressed = [c for c in lineup if c in self._seated]
        for newcomer in [c for c in lineup if c not in self._seated]:
            dressed.append(newcomer.look_unlike(dressed))
        self._seated = lineup
        return lineup

    def _next_players(self, number: int) -> list[Member]:
        """Those who have waited longest."""
        queue = [member for member in self._people.members if member.ready]
        for member in queue:
            if not (member.last_played or member.last_watched):
                member.last_watched = number - 1
        queue.sort(key=lambda member: (member.last_played, -member.last_watched))
        for member in queue[self.plan.most_snakes :]:
            member.last_watched = number
        return sorted(queue[: self.plan.most_snakes], key=lambda member: member.number)

    def _bots_beside(self, people: int) -> list[Contestant]:
        """For the seats that are left, those with most wins."""
        bots, free = self._people.bots, max(0, self.choices.seats - people)
        while len(bots) < free:
            taken = {other.name.casefold() for other in (*self._people.everyone, *bots)}
            names = (BOT + str(number) for number in count(people + 1))
            name = next(name for name in names if name.casefold() not in taken)
            bot = Contestant(0, self.choices.strength, name)
            bots.append(bot.look_unlike([*self._people.members, *bots]))
        best = sorted(bots, key=lambda bot: (bot.wins, bot.name), reverse=True)[:free]
        return sorted(best, key=lambda bot: bot.name)
