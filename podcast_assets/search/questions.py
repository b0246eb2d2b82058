"""What sort of answer a question asks for."""

import re
from typing import Literal

from podcast_assets.search.query import Query

Form = Literal["fact", "reason", "account"]

_ACCOUNT = re.compile(
    r"^(?:summari[sz]e|describe|tell me about)\b|\bdiscuss(?:ed)?\?"
    r"|\b(?:sa(?:y|ys|id)|thinks?|thought|discuss(?:ed)?|mentioned|talk(?:ed)?|opinions?|views?)"
    r" (?:what )?(?:about|of|on|when|regarding)\b",
    re.IGNORECASE,
)
_REASON = re.compile(r"^(?:why|explain|how (?:do|does|did|can|could|is|are|was|were|would|should|to))\b", re.IGNORECASE)
_SOURCE = re.compile(
    r"\b(?:did|does|do|has|have) ((?:\S+ ){1,6}?)(?:ever |have to )?(?:say|said|think|mention|discuss|talk)(?:ed)?\b"
    r"|\baccording to ([^,?]+)"
    r"|\b(?:is|are|was|were) (.+?)['’]s (?:opinion|view|thought)s?\b",
    re.IGNORECASE,
)


def asked_of(question: Query) -> list[str]:
    """Whose words it asks for: Ada and Bo, in "What did Ada and Bo say about bees?"."""
    found = _SOURCE.search(question.text)
    return re.split(r",? (?:and|or) |, ", "".join(found.groups("")).strip()) if found else []


def form_of(question: Query) -> Form:
    """A fact is a few words. An account, as in "What did Ada say about bees?", is whatever was said on a subject."""
    return "account" if _ACCOUNT.search(question.text) else "reason" if _REASON.search(question.text) else "fact"
