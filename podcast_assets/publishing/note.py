"""What a `--note` asks for. Code reads it, so that what it announces holds only the user's own facts."""

import re

from podcast_assets.errors import PodcastError
from podcast_assets.records import Record
from podcast_assets.wording import capitalize

_POLITE = r"(?:please |also |and |be sure to |make sure (?:to|you) |remember to |don['’]t forget to )*"
_NOT = r"(?:don['’]t|do not|never)"
_TELL = r"(?:tell|remind|ask|invite) (?:the |our )?(?:people|listeners|readers|viewers|audience|everyone|folks|them)"
_LEAVE_OUT = rf"(?:{_NOT} (?:mention|name|include|talk about)|leave out|omit|avoid|skip)"
_LEAD_WITH = r"(?:focus on|concentrate on|lead with|highlight|emphasi[sz]e|stress)"
_PART = r"(?:hashtag|emoji|link|quote)s?"
_AND = r"(?:,? (?:and|or|but) |, )"
_MANNER = r"(?:more |less |very )?(?!(?:there|here|in|back|soon)\b)[\w-]+"


def _request(pattern: str) -> re.Pattern[str]:
    return re.compile(_POLITE + pattern, re.IGNORECASE)


_WITHOUT = _request(rf"(?:{_LEAVE_OUT}|{_NOT} (?:use|add)|no|without) (?:any |the )?({_PART}(?:{_AND}{_PART})*)\.?")
_SAY = _request(rf"(?:say|(?:mention|announce|add|note|{_TELL})(?= that |:))(?: that|:)? (.+)")
_LINK = _request(r"(?:add|include) (?:a |the )?link(?: to|:)? (https?://\S+)")
_AVOID = _request(rf"{_LEAVE_OUT} (.+)")
_FOCUS = _request(rf"{_LEAD_WITH} (.+)")
_MENTION = _request(rf"(?:mention|plug|promote|announce|include|{_TELL} (?:about|of)|{_TELL}(?= to )) (.+)")
_TONE = _request(
    r"(?:(?:make|keep) (?:it|them|the (?:tone|copy|text|wording|titles?|headlines?|posts?)) .+|tone: .+"
    rf"|(?:use|write in) an? [\w ,-]+ (?:tone|style|voice)|(?:be|sound|write) {_MANNER}(?:{_AND}{_MANNER})*)[.!]?"
)
# Each could be meant for readers, as "No show next week" and "Skip the queue at the door" are, or for the drafts.
_UNCLEAR = _request(
    r"(?:(?:no|without|add|use|put|remove|drop|change|shorten|rewrite|translate|make"
    rf"|{_NOT} (?:use|add|put|say|be|make))"
    r"(?! sure )|write(?! (?:to|in|us)\b)|(?:skip|avoid|stress|highlight)(?: [^\s,]+){3}) .+"
)
_OPENING = rf"(?i:{_POLITE}(?:{_LEAVE_OUT}|{_LEAD_WITH}|{_NOT}|{_TELL}|mention|(?:keep|make) it|no {_PART})\b)"
_BETWEEN_REQUESTS = re.compile(
    rf"\n|; |(?:(?<=[.!?]) |{_AND})(?={_OPENING})|(?<=\w{{3}}[.!?])(?<!Mrs\.)(?<!Prof\.)(?<!etc\.) (?=[^\W\d])"
)
_VERB = re.compile(r"^(?!to ).*(?:\b(?:is|are|was|were|will|has|have)\b|['’](?:re|ll|ve)\b)")
_EMOJI = re.compile(r" ?(?:[\U0001f000-\U0001faff\u2600-\u27bf\u2b50][\ufe0f\u200d]*)+")


class Note(Record, frozen=True):
    announcements: tuple[tuple[str, bool], ...] = ()  # the words, and whether they are a whole sentence
    focus: tuple[str, ...] = ()
    avoid: tuple[str, ...] = ()
    tone: tuple[str, ...] = ()
    without: tuple[str, ...] = ()  # of hashtag, emoji, link and quote

    def tidy(self, draft: str) -> str:
        """Emoji reach a draft only in what it repeats, such as the publisher's title."""
        return _EMOJI.sub("", draft).strip() if "emoji" in self.without else draft

    def for_readers(self, language: str) -> str:
        return " ".join(
            _ended(_opened(words) if is_whole or language != "en" else f"Don't forget {words}")
            for words, is_whole in self.announcements
        )


def read_note(text: str) -> Note:
    """Each line, sentence and part between semicolons is one request."""
    announcements, focus, avoid, tone, without = [], [], [], [], []
    for request in filter(None, (" ".join(part.split()) for part in _BETWEEN_REQUESTS.split(text))):
        if found := _WITHOUT.fullmatch(request):
            without += [part.lower().removesuffix("s") for part in re.split(_AND, found[1], flags=re.IGNORECASE)]
        elif found := _SAY.fullmatch(request) or _LINK.fullmatch(request):
            announcements.append((found[1].strip('"“” ') or request, True))
        elif _TONE.fullmatch(request):
            tone.append(request)
        elif _UNCLEAR.fullmatch(request):
            raise PodcastError(
                f'The note "{request}" is not understood. Start it with "say" to print it, '
                'or with "mention", "focus on", "leave out" or "tone:".'
            )
        elif found := _AVOID.fullmatch(request):
            avoid += re.split(_AND, found[1].rstrip("."))
        elif found := _FOCUS.fullmatch(request):
            focus.append(found[1].rstrip("."))
        elif found := _MENTION.fullmatch(request):
            announcements.append((found[1], bool(_VERB.search(found[1]))))
        else:
            announcements.append((request, True))
    return Note(tuple(announcements), tuple(focus), tuple(avoid), tuple(tone), tuple(without))


def _opened(sentence: str) -> str:
    return sentence if "://" in sentence.split()[0] else capitalize(sentence)


def _ended(sentence: str) -> str:
    """A full stop would become part of a link."""
    return sentence if "://" in sentence.split()[-1] or not sentence[-1].isalnum() else f"{sentence}."
