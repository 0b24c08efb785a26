"""The parts that serve phones, and the little that they keep besides the roster."""

from ..play.ballot import Ballot
from ..play.people import Chair, Person
from ..play.roster import Roster
from ..presenters.shown import Shown
from ..presenters.standing import Standing
from ..storage.phones import PhonesFile
from .join_key import JoinKey
from .listener import Listener
from .mailbox import Mailbox
from .switches import Switches


class PhoneHub:
    def __init__(self, roster: Roster, kept: PhonesFile) -> None:
        self.roster, self.mailbox, self.key = roster, Mailbox(), JoinKey()
        self.listener = Listener(self.mailbox, kept.address, kept.port)
        self.chosen = kept.chosen  # turned on from the screen, rather than by a flag
        self.shown: Shown | None = None
        self.ballot: Ballot | None = None  # while the laptop shows its doors
        self.standing = Standing()
        self.switches = Switches()
        self.touched: set[Chair | Person] = set()  # the seats and watchers that have acted in private

    @property
    def file(self) -> PhonesFile:
        listener, roster = self.listener, self.roster
        where = listener.address, listener.port, self.chosen, listener.is_open
        return PhonesFile(*where, roster.mission, roster.deals, roster.kept_guests)

    @property
    def link(self) -> str:
        """What the QR code holds. A browser sends nothing after the # by itself."""
        return f"http://{self.listener.place}/#{self.key.secret}"

    def turn_on(self) -> None:
        """Raises ListenError."""
        self.listener.open()
        self.chosen = True

    def turn_off(self) -> None:
        self.roster.sign_out(*self.roster.guests)  # first, so that their polls learn of it
        self.listener.close()
        self.mailbox.mail.clear()
        self.chosen = False
