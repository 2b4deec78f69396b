"""Pupils' cards. A card is a short personal code that signs its pupil in on any number of devices.

A pupil has up to two tokens. The device that joined by name has the first. Every device that signs in with the card
gets the second, which is computed from the card. So signing in on one more device stores nothing.

A copy of the database gives away the cards, because the teacher must be able to print them again. Hashing them would
not help, since a code that a child can type is short enough to find from its hash. Whoever has a copy can therefore
sign in as any pupil, and can work out the card's token, until the teacher replaces that card. A copy gives neither the
teacher's token nor the token of a device that joined by name.
"""

import hmac
import re
from base64 import urlsafe_b64encode

from ..tables import tokens
from . import codes
from .school_class import Pupil, SchoolClass

LENGTH = 8
"""A card is one character longer than a class's code, so that neither can be taken for the other."""


def is_card(text: str) -> bool:
    return codes.is_code(text, LENGTH)


def is_in_even_groups(typed: str) -> bool:
    """Whether this is laid out like a card, as "CDFH-JKMN" and "cdfhjkmn" are, and the name "Cyndy Ryd" is not."""
    return len({len(group) for group in re.findall(r"[^\W_\u30fc]+", typed)}) == 1


def first_card(token_hash: str) -> str:
    """The card that goes with a new token hash. Nobody who lacks the hash can predict it.

    It is not drawn at random, so that a pupil who was stored without a card has the same one each time they are read.
    """
    number = int.from_bytes(_signature(token_hash, "card"), "big")
    base = len(codes.ALPHABET)
    return "".join(codes.ALPHABET[number // base**place % base] for place in range(LENGTH))


def new_secrets(school_class: SchoolClass) -> tuple[str, str]:
    """The hash of a token that nobody has, and a card that nobody in the class has."""
    while True:
        token_hash = tokens.hashed(tokens.new_token())
        if owner(school_class, card := first_card(token_hash)) is None:
            return token_hash, card


def owner(school_class: SchoolClass, card: str) -> Pupil | None:
    return next((pupil for pupil in school_class.pupils if pupil.card == card), None)


def token_of(pupil: Pupil) -> str:
    """The token that a pupil's card gives.

    It also depends on the pupil's secret hash, so that nobody can try cards at a table, where guesses are not slowed.
    """
    return urlsafe_b64encode(_signature(pupil.token_hash, f"token {pupil.card}")[:24]).decode()


def signed_in(pupil: Pupil) -> Pupil:
    """The pupil once they have a device. From then on their card's token holds their seats too."""
    return pupil._replace(device="joined", card_hash=tokens.hashed(token_of(pupil)))


def replaced(school_class: SchoolClass, pupil: Pupil) -> Pupil:
    """The pupil with a new card. The old card and both of their tokens stop working."""
    token_hash, card = new_secrets(school_class)
    device = "moving" if pupil.device == "joined" else pupil.device
    return pupil._replace(token_hash=token_hash, card=card, card_hash=None, device=device)


def _signature(token_hash: str, text: str) -> bytes:
    return hmac.digest(token_hash.encode(errors="surrogatepass"), text.encode(), "sha256")
