import json
import subprocess
import sys
from fractions import Fraction
from itertools import pairwise

import av
import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from msgspec.structs import replace

from podcast_assets.chapters.finding import find_chapters
from podcast_assets.chapters.formats import for_platforms, timestamp_lines
from podcast_assets.chapters.generating import generate_chapters
from podcast_assets.errors import PodcastError
from podcast_assets.records.catalog import Mark
from podcast_assets.records.publishing import Chapter, Wishes
from podcast_assets.sources.chapter_files import chapters_stamp, media_marks
from podcast_assets.sources.chapter_lists import parse_lines


def tagged_audio(path, codec):
    with av.open(path, "w") as media:
        stream = media.add_stream(codec, rate=48000, layout="mono")
        media.set_chapters(
            [
                {
                    "id": n,
                    "start": 400 * n,
                    "end": 400 * (n + 1),
                    "time_base": Fraction(1, 1000),
                    "metadata": {"title": title},
                }
                for n, title in enumerate(["media", "Brücken"])
            ]
        )
        frame = av.AudioFrame.from_ndarray(np.zeros((1, 48000), np.int16), "s16", "mono")
        frame.sample_rate, frame.pts = 48000, 0
        media.mux([*stream.encode(frame), *stream.encode(None)])
    return path


@pytest.fixture
def chapters(make, tmp_path):
    def find(subject, found=None):
        found = found or make.findings()
        return find_chapters(subject, found.transcript, found.summary, tmp_path / "media").items

    return find


def test_the_first_source_found_wins(make, chapters, tmp_path):
    media, beside, linked = tagged_audio(tmp_path / "talk.mp3", "mp3"), tmp_path / "chapters.txt", tmp_path / "c.json"
    beside.write_text("00:00 file")
    linked.write_text(json.dumps({"version": "1.2.0", "chapters": [{"startTime": 0, "title": "feed"}]}))
    details = {"source": media, "media": str(media), "notes": "00:00 description\n01:00 More"}

    def winner(**more):
        first = chapters(make.subject(**details | more))[0]
        return first.origin, first.title

    assert winner(chapters=(Mark(0, "sidecar"),), wishes=Wishes((Mark(0, "option"),))) == ("option", "option")
    assert winner(chapters=(Mark(0, "sidecar"),)) == ("sidecar", "sidecar")
    feed = {"feed": "/feed.xml", "chapters": (Mark(0, "podlove"),), "chapters_file": str(linked)}
    assert winner(**feed) == ("file", "file")
    beside.unlink()
    assert winner(**feed) == ("feed", "feed")
    linked.write_text("<html>Not found</html>")
    assert winner(**feed) == ("feed", "podlove")
    assert winner() == ("media", "media")
    assert winner(media=None) == ("description", "description")
    assert winner(media=None, notes="") == ("generated", "How otters mark a river")


@pytest.mark.parametrize(("name", "codec"), [("a.mp3", "mp3"), ("a.m4a", "aac"), ("a.opus", "libopus")])
def test_chapters_in_media(tmp_path, name, codec):
    assert media_marks(tagged_audio(tmp_path / name, codec)) == (Mark(0, "media"), Mark(0.4, "Brücken"))


def test_a_playlist_opens_no_other_file(tmp_path):
    tagged_audio(tmp_path / "a.mp3", "mp3")
    (tmp_path / "list.mp3").write_text("ffconcat version 1.0\nfile a.mp3\n")
    with pytest.raises(PodcastError, match="damaged"):
        media_marks(tmp_path / "list.mp3")


def test_a_folders_chapters_belong_to_its_only_episode(make, chapters, tmp_path, capsys):
    for name, text in {"one.txt": "Hello.", "chapters.txt": "00:00 Shared", "mine.txt": "0:00 A\n1:00 B"}.items():
        (tmp_path / name).write_text(text)
    subject = make.subject(source=tmp_path / "one.txt")
    stamps = [chapters_stamp(subject.episode)]
    assert chapters(subject)[0].title == "Shared"
    (tmp_path / "two.txt").write_text("Hello again.")
    stamps.append(chapters_stamp(subject.episode))
    assert chapters(subject)[0].origin == "generated" and "name it one.chapters.txt" in capsys.readouterr().err
    (tmp_path / "one.chapters.txt").write_text("00:00 Own")
    assert chapters(subject)[0].title == "Own"
    assert stamps[0] != stamps[1] != chapters_stamp(subject.episode)


def test_a_users_own_broken_file_is_an_error(make, chapters, tmp_path):
    (tmp_path / "chapters.txt").write_text("00:00 One\nTwo")
    with pytest.raises(PodcastError, match="line 2 has no time"):
        chapters(make.subject(source=tmp_path / "talk.vtt"))


def test_a_publishers_time_is_placed_on_a_sentence_if_it_can_be(make, chapters):
    subject, timed = make.subject(chapters=(Mark(0, "A"), Mark(118, "B"), Mark(9000, "C"))), make.findings()
    assert [c.char_start for c in chapters(subject)] == [0, timed.transcript.segments[2].char_start, None]
    untimed = chapters(subject, make.findings(step_s=None))
    assert [(c.char_start, c.start_s) for c in untimed] == [(None, 0), (None, 118), (None, 9000)]


def test_generated_chapters_invent_no_time(make):
    timed = make.findings()
    assert [chapter.start_s for chapter in timed.chapters.items] == [0, 120, 180, 240]
    assert [chapter.start_s for chapter in make.findings(step_s=None).chapters.items] == [None] * 4
    one_stamp = tuple(replace(segment, start_s=0, end_s=None) for segment in timed.transcript.segments)
    coarse = generate_chapters(replace(timed.transcript, segments=one_stamp), timed.summary)
    assert [chapter.start_s for chapter in coarse.items] == [None] * 4


@settings(max_examples=60, deadline=None, derandomize=True, database=None)
@given(st.sets(st.floats(0, 100) | st.floats(0, 20_000), min_size=1, max_size=12), st.floats(10, 20_000))
def test_timestamp_lines_are_what_the_platforms_ask(starts, duration_s):
    listed = [Chapter(f"Part {n}", None, start_s, "feed") for n, start_s in enumerate(sorted(starts))]
    read_back = parse_lines(timestamp_lines(for_platforms(listed, duration_s, "Intro")).splitlines())
    times = [mark.start_s for mark in read_back]
    assert times[0] == 0 and all(end - start >= 10 for start, end in pairwise([*times, duration_s]))


@pytest.mark.parametrize(
    ("line", "title"),
    [
        ("Otters return to the Tay.", "Otters return to the Tay"),
        ("Otters in the U.S.", None),
        ("Spraints, which are the droppings that otters leave on stones", "Spraints"),
        ("How culverts flood and how they can be made safe", "How culverts flood"),
        ("The relationship between eel stocks and otter cubs", "Eel stocks and otter cubs"),
        ("Water, which is what every living thing in a valley needs", None),
        ("Why otters, which were once rare, came back to the Tay", None),
        ("How animals such as otters find their way along a river", None),
        ("How otters and their cubs survive a hard winter", None),
        ("How dry ledges under road bridges cut the deaths of otters", None),
    ],
)
def test_a_generated_title_loses_only_whole_clauses_and_reaches_the_copy(make, line, title):
    found = make.findings([(line, "otters", "Otters swim far.", "Otters swim.")], lines=())
    assert [chapter.title for chapter in found.chapters.items] == [title or line]
    assert f"- 00:00 {title or line}\n" in make.copy(found, wishes=Wishes(kinds=("shownotes",)))["shownotes"][0]


def test_chapters_are_made_beside_the_library_so_they_load_no_model_library():
    script = (
        "import sys, podcast_assets.chapters.finding, podcast_assets.chapters.titles as titles;"
        "titles.chapter_titles(['The link between otters and eels, which few people know'], 'en');"
        "print({'spacy', 'torch'} & set(sys.modules))"
    )
    assert subprocess.check_output([sys.executable, "-c", script], text=True) == "set()\n"
