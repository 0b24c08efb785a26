"""What a phone must show to join: the key in the QR code, or a short code with few tries."""

import secrets

from ..rules.codes import ALPHABET, plain_code
from ..words.language import tr
from .orders import Join

CODE_LENGTH = 5
MOST_WRONG_CODES = 10


class JoinKey:
    def __init__(self) -> None:
        self.secret = secrets.token_urlsafe(12)
        self.new_code()

    def new_code(self) -> None:
        self.code = "".join(secrets.choice(ALPHABET) for _ in range(CODE_LENGTH))
        self._wrong = 0

    @property
    def jammed(self) -> bool:
        """Until the host asks for a new code. The QR code still works."""
        return self._wrong >= MOST_WRONG_CODES

    def refusal(self, join: Join) -> str:
        """Why that phone may not join, or nothing."""
        typed = plain_code(join.code)
        if secrets.compare_digest(join.key.encode(), self.secret.encode()):
            return ""
        if not typed:
            return tr("Scan the QR code on the laptop again, or type the code under it.")
        if self.jammed:
            return tr("Too many wrong codes. Scan the QR code, or ask for a new code on the laptop.")
        if secrets.compare_digest(typed.encode(errors="replace"), self.code.encode()):
            return ""
        self._wrong += 1
        return tr("That is not the code on the laptop.")
