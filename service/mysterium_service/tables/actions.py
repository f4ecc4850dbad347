"""What a person can do at a table. Slots in the hand and candidates' numbers count from 1."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any

from ..engine.rules import Colour


@dataclass(frozen=True)
class Look:
    """Anything that is no move. It still shows that they are there, and wakes a sleeping table."""


@dataclass(frozen=True)
class ShowLobby:
    pass


@dataclass(frozen=True)
class ShowHand:
    pass


@dataclass(frozen=True)
class ShowGuesses:
    """Over days: a new private picture of the others' guesses."""


@dataclass(frozen=True)
class Briefing:
    """A first-timer opens their briefing, or is done with it."""

    reading: bool


@dataclass(frozen=True)
class Configure:
    changes: Mapping[str, Any] = field(default_factory=dict, compare=False)  # to `Options`


@dataclass(frozen=True)
class Join:
    as_ghost: bool = False


@dataclass(frozen=True)
class Leave:
    pass


@dataclass(frozen=True)
class WithdrawOffer:
    """To be the ghost."""


@dataclass(frozen=True)
class AddBot:
    count: int = 1


@dataclass(frozen=True)
class RemoveBot:
    pass


@dataclass(frozen=True)
class Begin:
    pass


@dataclass(frozen=True)
class Select:
    slot: int
    selected: bool = True


@dataclass(frozen=True)
class Suspect:
    group: str


@dataclass(frozen=True)
class GiveVision:
    seat: Colour
    slots: tuple[int, ...] = ()


@dataclass(frozen=True)
class SendCrow:
    slots: tuple[int, ...] = ()


@dataclass(frozen=True)
class NameCulprit:
    group: str
    slots: tuple[int, ...] = ()


@dataclass(frozen=True)
class Guess:
    seat: Colour
    number: int


@dataclass(frozen=True)
class Bet:
    seat: Colour
    number: int  # the guess that it is about, which may have changed since it was seen
    agrees: bool


@dataclass(frozen=True)
class Withdraw:
    seat: Colour


@dataclass(frozen=True)
class Ready:
    pass


@dataclass(frozen=True)
class Vote:
    group: str


@dataclass(frozen=True)
class Pause:
    pass


@dataclass(frozen=True)
class Resume:
    pass


@dataclass(frozen=True)
class Extend:
    pass


@dataclass(frozen=True)
class Skip:
    player: int


@dataclass(frozen=True)
class End:
    pass


Motion = Pause | Resume | Extend | Skip | End


@dataclass(frozen=True)
class Second:
    """Backs a motion that is open, and never opens one."""

    motion: Motion


@dataclass(frozen=True)
class Watch:
    """Someone in the table's chat opens its board."""


@dataclass(frozen=True)
class Invite:
    """Makes a guest link, unless there is one."""


@dataclass(frozen=True)
class VoidInvitation:
    pass


@dataclass(frozen=True)
class Enter:
    """By a guest link."""

    key: str


@dataclass(frozen=True)
class Remove:
    person: int  # a player, a guest, or someone who waits for a seat


@dataclass(frozen=True)
class ClaimSeat:
    holder: int


@dataclass(frozen=True)
class HandOver:
    """The host's answer to a claim."""

    claimant: int
    holder: int
    granted: bool


WithCards = GiveVision | SendCrow | NameCulprit
Move = WithCards | Guess | Bet | Withdraw | Ready | Vote
Roster = Join | Leave | WithdrawOffer | AddBot | RemoveBot | Begin
Looking = Look | ShowLobby | ShowHand | ShowGuesses | Briefing
Admission = Watch | Invite | VoidInvitation | Enter | Remove | ClaimSeat | HandOver
Action = Looking | Configure | Roster | Admission | Select | Suspect | Move | Motion | Second
