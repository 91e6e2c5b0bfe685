"""What members may ask of a room, and who may ask for what."""

from . import messages
from .member import DeniedError, Member, Standing
from .member_list import MemberList
from .served_match import ServedMatch


class Requests:
    """Each method is named after a message's type, and raises DeniedError to refuse it."""

    def __init__(self, people: MemberList, match: ServedMatch) -> None:
        self._people, self._match = people, match

    def carry_out(self, member: Member, message: messages.Request) -> None:
        getattr(self, "_on_" + message.type)(member, message)

    # Anyone.

    def _on_ready(self, member: Member, message: messages.ReadyMessage) -> None:
        member.ready = message.ready
        member.watching = member.watching and not message.ready

    def _on_watch(self, member: Member, message: messages.WatchMessage) -> None:
        member.watching = message.watching
        member.ready = member.ready and not message.watching

    def _on_rename(self, member: Member, message: messages.RenameMessage) -> None:
        named = member if message.member is None else self._people.numbered(message.member)
        if named is not member:
            self._need_owner(member)
            named.is_named_by_owner = True
        elif member.is_named_by_owner:
            raise DeniedError("named-by-host")
        self._people.rename(named, message.name)

    def _on_team(self, member: Member, message: messages.TeamMessage) -> None:
        placed = member if message.member is None else self._people.numbered(message.member)
        if placed is not member:
            self._need_host(member)
        placed.chosen_team = message.team

    # The host.

    def _on_configure(self, member: Member, message: messages.ConfigureMessage) -> None:
        self._need_host_in_lobby(member)
        self._match.configure(message)

    def _on_start(self, member: Member, _message: messages.PlainMessage) -> None:
        self._need_host_in_lobby(member)
        member.ready = not member.watching
        if not any(other.ready for other in self._people.members):
            raise DeniedError("nobody-ready")
        self._match.begin()

    def _on_stop(self, member: Member, _message: messages.PlainMessage) -> None:
        self._need_host(member)
        if self._match.is_on:
            self._match.stop()

    # The owner alone, so that a pupil who acts for a teacher can do no lasting harm.

    def _on_remove(self, member: Member, message: messages.RemoveMessage) -> None:
        self._need_owner(member)
        self._people.remove(self._people.numbered(message.member))

    def _on_readmit(self, member: Member, _message: messages.PlainMessage) -> None:
        self._need_owner(member)
        self._people.removed = []

    def _on_lock(self, member: Member, message: messages.LockMessage) -> None:
        self._need_owner(member)
        self._people.is_locked = message.locked

    def _on_list(self, member: Member, message: messages.ListMessage) -> None:
        self._need_owner(member)
        self._people.is_listed = message.listed

    def _on_clear(self, member: Member, _message: messages.PlainMessage) -> None:
        self._need_owner(member)
        self._people.absent = []
        for other in self._people.members:
            other.standing = Standing()

    def _need_owner(self, member: Member) -> None:
        self._need_host(member)
        if member is not self._people.owner:
            raise DeniedError("not-owner")

    def _need_host(self, member: Member) -> None:
        if member is not self._people.host:
            raise DeniedError("not-host")

    def _need_host_in_lobby(self, member: Member) -> None:
        self._need_host(member)
        if self._match.is_on:
            raise DeniedError("in-match")
