import logging
from base64 import b64encode

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from podcast_assets.errors import PodcastError
from podcast_assets.sources.documents import Document
from podcast_assets.sources.feeds import read_feed
from podcast_assets.sources.fetching import fetch_media, public_name
from podcast_assets.sources.results import Catalog, Selection
from podcast_assets.store.catalog import audio_address


def published(found):
    show = found.show
    shown = [show.show_id, show.title, show.author, show.description, found.warnings]
    for e in found.episodes:
        shown += [e.episode_id, e.title, e.source, e.notes, audio_address(e)]
        shown += [public_name(e, location) for location in (e.media, *e.transcripts)]
    return str(shown).lower()


def read(url, text, public=False):
    return read_feed(Document(url, url, "feed", text.encode(), private=False), Catalog(), Selection(public=public))


def test_the_private_quirk_publishes_nothing(quirks, shelf):
    found = shelf.add(quirks / "private_tokens.xml")
    assert "fakesecret" not in published(found)
    assert "FAKESECRET-query" in found.episodes[0].media


@settings(derandomize=True, deadline=None, max_examples=200)
@given(
    st.sampled_from(["qzjkwxvbnm", "80417736", "FAKESECRET-x"])
    | st.uuids().map(str)
    | st.from_regex(r"Zq7[A-Za-z0-9_-]{12,30}", fullmatch=True),
    st.sampled_from(["u:{}@h.example/feed", "h.example/{}/feed", "h.example/{}.rss", "h.example/feed?t={}"]),
    st.sampled_from(["/{}/1.mp3", "/{}.mp3", "/1.mp3?k={}", "/one-{}.mp3"]),
)
def test_a_feeds_token_is_removed_wherever_it_recurs(rss, token, feed, media):
    links = f"https://{feed} and https://other.example/{{}}/x or https://other.example/?u={{}}"
    links = links.replace("{}", token)
    item = f'<description>{links}</description><enclosure url="https://cdn.example{media.format(token)}"/>'
    found = read(f"https://{feed.format(token)}", rss(item, extra=f"<description>{links}</description>"))
    assert token.lower() not in published(found)


def test_a_public_feed_keeps_its_links(rss):
    notes = "See https://www.youtube.com/watch?v=aB3xK9pQr2s and https://h.example/?p=12."
    item = f'<description>{notes}</description><enclosure url="/hill-paths/2025/ep12.mp3?from=rss"/>'
    (episode,) = read("https://h.example/hill-paths/feed.xml", rss(item)).episodes
    assert (episode.notes, episode.source) == (notes, "https://h.example/hill-paths/2025/ep12.mp3")


@pytest.mark.parametrize(
    ("feed", "extra", "media", "linked"),
    [
        ("https://h.example/feed", "", "/ADL1234567890.mp3", [True, True]),
        ("https://h.example/feed", "", "/download.mp3?id=12", [True, True]),
        ("https://h.example/54nAGcIl", "", "/download.mp3?id=12", [False, True]),
        ("/saved/feed.xml", "", "/ADL1234567890.mp3", [False, True]),
        ("https://h.example/feed", "<itunes:block>Yes</itunes:block>", "/ADL1234567890.mp3", [False, False]),
        ("https://h.example/feed?token=abc", "", "/ADL1234567890.mp3", [False, False]),
        ("https://u:p@h.example/feed", "", "/ADL1234567890.mp3", [False, False]),
        ("https://h.example/feed", "", "/1.mp3?expires=1&amp;sig=abc", [False, False]),
        ("https://h.example/feed", "", "/members/ADL1234567890.mp3", [False, False]),
    ],
)
def test_audio_is_linked_whole_or_not_at_all(rss, feed, extra, media, linked):
    url = f"https://cdn.example{media}"
    for said_public, is_linked in zip((False, True), linked, strict=True):
        (episode,) = read(feed, rss(f'<enclosure url="{url}"/>', extra=extra), said_public).episodes
        assert audio_address(episode) == (url if is_linked else None)


def test_a_feed_that_is_said_to_be_public_stays_so(cli, rss, server):
    feed, item = f"{server.url}/54nAGcIl", f'<enclosure url="{server.url}/play?id=12"/>'
    for version, options, audio in [(1, [], None), (1, ["--public"], "12"), (2, [], "12")]:
        server.routes["/54nAGcIl"] = (200, {"ETag": str(version)}, rss(item))
        cli("add", feed, *options)
        assert cli.value("SELECT audio FROM episode_overview") == (audio and f"{server.url}/play?id={audio}")


def test_a_password_goes_only_to_its_own_server(rss, shelf, server, wav, tmp_path):
    elsewhere = server.url.replace("127.0.0.1", "localhost")
    server.routes["/feed"] = rss(f'<enclosure url="{server.url}/a.wav"/>')
    server.routes |= {"/a.wav": (302, {"Location": f"{elsewhere}/b.wav"}, ""), "/b.wav": wav()}
    (episode,) = shelf.add(server.url.replace("//", "//me:p%40ss@") + "/feed").episodes
    fetch_media(episode, tmp_path)
    login = f"Basic {b64encode(b'me:p@ss').decode()}"
    assert [headers["Authorization"] for _, headers in server.requests] == [login, login, None]


@pytest.mark.parametrize(
    "address",
    [
        "{server}/FAKESECRET/missing?t=FAKESECRET",
        "{server}/FAKESECRET/moved",
        "{server}/FAKESECRET/broken",
        "http://me:FAKESECRET@unknown.example/FAKESECRET.rss",
        "http://me:FAKESECRET/x@unknown.example/",
        "http://[FAKESECRET/",
        "{server}/FAKESECRET\x01",
        "ftp://me:FAKESECRET@unknown.example/",
        "unknown.example/FAKESECRET",
    ],
)
def test_errors_and_logs_hold_no_secret(address, shelf, server, caplog):
    caplog.set_level(logging.DEBUG)
    server.routes["/FAKESECRET/moved"] = (302, {"Location": "/FAKESECRET/gone"}, "")
    server.routes["/FAKESECRET/broken"] = (200, {"Bad FAKESECRET": "header"}, "")
    with pytest.raises(PodcastError) as caught:
        shelf.add(address.format(server=server.url))
    assert caught.value.__cause__ is None and caught.value.__context__ is None
    assert "fakesecret" not in (str(caught.value) + caplog.text).lower()
