import hashlib
import os
import subprocess
import sys
from datetime import UTC, datetime
from pathlib import Path

import pytest

from podcast_assets.errors import PodcastError
from podcast_assets.sources.discovery import Refused
from podcast_assets.sources.fetching import fetch_media, fetch_transcript, source_stamp
from podcast_assets.sources.roles import role_of

VTT = "WEBVTT\n\n00:01.000 --> 00:02.000\nHello.\n"


@pytest.fixture
def write(tmp_path):
    def write(name, content):
        path = tmp_path.resolve() / name
        path.parent.mkdir(exist_ok=True)
        path.write_bytes(content.encode() if isinstance(content, str) else content)
        return path

    return write


def test_a_folder_is_sorted_by_content(write, wav, shelf, tmp_path):
    for name, content in {
        "talk.wav": wav(),
        "talk.txt": "Hello.",
        "talk.en.vtt": VTT,
        "talk.vtt": VTT,
        "talk.info.json": '{"title": "Talk", "chapters": [{"text": "One"}]}',
        "words.ref.json": '{"segments": [{"body": "Hello."}]}',
        "season/misnamed.txt": wav(b"\3\4" * 9),
        "season/cues.bin": VTT.encode("utf-16"),
        "season/broken.mp3": "<html>Not found</html>",
        "cover.png": b"\x89PNG\r\n\x1a\n\0\0",
        "tool.py": "print(1)",
        "README.md": "About these files.",
        "chapters.txt": "00:00 Start",
        ".hidden/a.vtt": VTT,
        "._talk.wav": b"\0\5",
    }.items():
        write(name, content)
    season, top, refused = shelf.add_many(tmp_path)
    assert [(e.title, bool(e.media)) for e in season.episodes] == [("cues", False), ("misnamed", True)]
    assert (season.show.title, [e.title for e in top.episodes]) == ("season", ["talk", "words.ref"])
    assert [Path(path).name for path in top.episodes[0].transcripts] == [
        "talk.vtt",
        "talk.txt",
        "talk.en.vtt",
    ]
    assert isinstance(refused, Refused) and "broken.mp3 is a web page" in refused.message


@pytest.mark.parametrize("first", ["talk.wav", "talk.vtt"])
def test_alone_or_through_its_folder_is_one_episode(first, write, wav, shelf, tmp_path):
    audio, words = write("talk.wav", wav()), write("talk.vtt", VTT)
    (alone,) = shelf.add(tmp_path / first).episodes
    assert bool(alone.media) != bool(alone.transcripts)
    (paired,) = shelf.add(tmp_path).episodes
    assert paired.episode_id == alone.episode_id
    assert shelf.add(audio).episodes == shelf.add(words).episodes == (paired,)


def test_edits_and_moves_keep_the_id(write, shelf):
    path = write("talk.vtt", VTT)
    (before,) = shelf.add(path).episodes
    stamp = source_stamp(before)
    write("talk.vtt", VTT.replace("Hello", "Hallo"))
    assert source_stamp(before) != stamp
    write("talk.episode.yml", "title: Another name")
    (edited,) = shelf.add(path).episodes
    assert (edited.episode_id, edited.title) == (before.episode_id, "Another name")
    assert shelf.add(path.rename(path.with_name("moved.vtt"))).episodes[0].episode_id == before.episode_id


def test_namesakes_and_copies_are_separate(write, shelf):
    for name in ("a/talk.vtt", "a/talk.srt", "b/talk.vtt"):
        shelf.add(write(name, VTT))
    assert len(shelf.catalog.episodes) == 3


def test_the_stamp_of_big_media_follows_its_content(write, wav, shelf, monkeypatch):
    path = write("talk.wav", wav(bytes(3_000_000)))
    (episode,) = shelf.add(path).episodes
    with monkeypatch.context() as patch:
        patch.delattr(hashlib, "file_digest")  # an untouched file is not read
        stamp = source_stamp(episode)
    os.utime(path, (1, 1))
    assert source_stamp(episode) == stamp
    write("talk.wav", wav(bytes(1_700_001) + b"\1" + bytes(1_299_998)))
    assert source_stamp(episode) != stamp
    path.unlink()
    assert source_stamp(episode) == stamp
    with pytest.raises(PodcastError, match="does not exist"):
        fetch_media(episode, path.parent)


def test_a_sidecar_describes_its_file(write, shelf):
    fields = "title: 1984\nshow: Books\ndate: 2025-03-21\nlanguage: no\nhosts: Ida, Bo\nguests: [Cy]\nnotes:\n"
    write("talk.episode.yaml", fields.encode("utf-16"))
    found = shelf.add(write("talk.vtt", VTT))
    (e,) = found.episodes
    assert (found.show.title, e.title, e.language) == ("Books", "1984", "no")
    assert (e.hosts, e.guests, e.published_at) == (("Ida", "Bo"), ("Cy",), datetime(2025, 3, 21, tzinfo=UTC))


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("titel: x", "unknown key `titel`"),
        ("date: 01/02/2025", "`date`"),
        ("language: Klingon", "`language`"),
        ("title: One: two", "line 1"),
        ("- x", "Expected `object`"),
    ],
)
def test_a_bad_sidecar_names_its_fault(text, cause, write, shelf):
    write("talk.episode.yaml", text)
    with pytest.raises(PodcastError, match=cause):
        shelf.add(write("talk.vtt", VTT))


def test_bad_files_are_refused_at_once(write, shelf, tmp_path):
    os.mkfifo(tmp_path / "pipe")
    (tmp_path / "nothing").mkdir()
    for source, cause in [
        (tmp_path / "missing.mp3", "does not exist"),
        (tmp_path / "pipe", "not a plain file"),
        (tmp_path / "nothing", "holds no audio"),
        (tmp_path / ("x" * 300), "cannot be read|does not exist"),
        (write("blank.txt", " \n"), "is empty"),
        (write("noise.mp3", bytes(range(200)) * 50), "damaged"),
        (write("paper.txt", "%PDF-1.7\n"), "another kind"),
        ("", "neither a file nor"),
    ]:
        with pytest.raises(PodcastError, match=cause):
            shelf.add(source)


def test_a_local_feed_links_to_local_files(write, rss, shelf):
    write("my show/my talk #1.vtt", VTT)
    feed = write("my show/feed.xml", rss('<podcast:transcript url="my%20talk%20%231.vtt"/>'))
    (episode,) = shelf.add(feed).episodes
    assert fetch_transcript(episode, episode.source) == VTT.encode()


def test_a_local_file_loads_no_web_or_feed_library(write):
    script = f"""import sys
from podcast_assets.sources import discovery as d, fetching
list(d.discover({str(write("talk.vtt", VTT))!r}, d.Catalog(), d.Selection()))
print([name for name in ("httpx", "lxml", "bs4", "av", "tqdm") if name in sys.modules])"""
    assert subprocess.check_output([sys.executable, "-c", script], text=True).strip() == "[]"


def test_probing_an_unknown_file_opens_no_other(write):
    write("talk.mp3", (b"\xff\xfb\x90\x00" + bytes(413)) * 50)
    assert role_of(write("list.bin", b"ffconcat version 1.0\nfile talk.mp3\n#" + bytes(500)), named=False) is None


def test_a_recording_without_a_signature_is_probed(write, shelf):
    silent_mp3_frame = b"\xff\xfb\x90\x00" + bytes(413)
    assert shelf.add(write("talk.mp3", bytes(40) + silent_mp3_frame * 50)).episodes[0].media
