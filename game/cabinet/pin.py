"""The operator's PIN: a salted hash, and a wait that doubles with each wrong try."""

import hashlib
import hmac
import re
import secrets
from dataclasses import dataclass

from game.rules import InputError
from game.store.document import Document

SHORTEST, LONGEST = 4, 8
_LONGEST_WAIT = 300
_ITERATIONS = 200_000


def _hash(digits: str, salt: str) -> str:
    return hashlib.pbkdf2_hmac("sha256", digits.encode(), bytes.fromhex(salt), _ITERATIONS).hex()


@dataclass
class Pin(Document):
    """The saved PIN. Wrong tries are saved too, so that a power cut does not reset the wait."""

    key = "pin"

    salt: str = ""
    digest: str = ""  # empty until a PIN is set: there is no default
    wrong_tries: int = 0
    last_try: float = 0

    @classmethod
    def of(cls, digits: str) -> "Pin":
        if not re.fullmatch(f"[0-9]{{{SHORTEST},{LONGEST}}}", digits):
            raise InputError("A PIN is {low} to {high} digits.", low=SHORTEST, high=LONGEST)
        salt = secrets.token_hex(16)
        return cls(salt, _hash(digits, salt))

    def wait(self, now: float) -> float:
        """Return the seconds until the next try. A clock that was set back does not lengthen the wait."""
        delay: int = min(_LONGEST_WAIT, 2 ** min(self.wrong_tries, 10)) if self.wrong_tries else 0
        self.last_try = min(self.last_try, now)
        return max(0, self.last_try + delay - now)

    def attempt(self, digits: str, now: float) -> bool:
        if self.wait(now):
            return False
        right = hmac.compare_digest(_hash(digits, self.salt), self.digest)
        self.wrong_tries, self.last_try = 0 if right else self.wrong_tries + 1, now
        return right
