"""The node for a name: equal wherever the same person or topic is meant."""

import re
import unicodedata
from collections.abc import Sequence

from podcast_assets.records.graph import Node

# Written without a space. A Japanese surname alone can have three characters, as a Chinese full name mostly does.
_UNSPACED_NAME = re.compile(r"[\u3400-\u9fff々]{4,}|[\uac00-\ud7a3]{3,4}|.+[・·].+")
_CHINESE_NAME = re.compile(r"[\u3400-\u9fff]{3}")
_UNSPACED_TITLE = re.compile(r"(?<=.)(?:先生|女士|小姐|老[师師]|教授|博士|社長|さん|様|氏|선생님|교수님|님|씨)$")


def name_key(name: str) -> str:
    """Equal for spellings that differ in case, accents or punctuation. C, C++ and C# stay apart."""
    plain = re.sub("[\u0300-\u036f]", "", unicodedata.normalize("NFKD", name))
    return "-".join(re.findall(r"[^\s!-/:-@\[-`{-~‐-‧][^\s!\"$-*,-/:-@\[-`{-~‐-‧]*", plain.casefold()))


def person_node(name: str, episode_id: str, language: str) -> Node:
    """A bare first name or surname means someone only within its episode."""
    label = re.split(r",| \(", name)[0].strip()  # without what follows it, as in "Ada Byron, PhD"
    label = re.sub(r"^(?:(?:Dr|Mr|Mrs|Ms|Prof)\.? )+", "", label)
    label = _UNSPACED_TITLE.sub("", label).strip()
    is_full = " " in label or _UNSPACED_NAME.fullmatch(label) or (language == "zh" and _CHINESE_NAME.fullmatch(label))
    scope = "" if is_full else f"@{episode_id}"
    return Node(f"person:{name_key(label)}{scope}", "person", label)


def topic_node(phrase: str) -> Node:
    return Node(f"topic:{name_key(phrase)}", "topic", phrase)


def speaker_node(speaker: str, people: Sequence[str], episode_id: str, language: str) -> Node:
    """A speaker who is labelled "Ada" is the Ada Byron of the metadata, if it has no other Ada."""
    own = person_node(speaker, episode_id, language)
    others = {person_node(name, episode_id, language) for name in people}
    bearers = [other for other in others if " " in other.label and own.label in other.label.split()]
    return bearers[0] if len(bearers) == 1 else own
