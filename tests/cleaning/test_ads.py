from types import SimpleNamespace

import numpy as np
import pytest

from podcast_assets.cleaning.ads import gaps_in_reads
from podcast_assets.cleaning.brands import Brand

pytestmark = pytest.mark.models

HOST_READ = (
    "This episode is brought to you by Toastie. Toastie makes wool socks that keep your feet warm all winter. "
    "I wore mine to my cousin's wedding. My aunt has still not forgiven me. "
    "Get twenty percent off your first order at toastie.com/salt."
)
ADS = {
    "host read": HOST_READ,
    "unannounced": "Tired of scrubbing your oven? Gleamo lifts baked-on grease in minutes, with no harsh fumes. "
    "Try Gleamo risk free, and get free shipping when you order today at gleamo.com.",
    "underwriting": "Support for this program comes from Birch Mutual, helping families plan for retirement. "
    "Learn more at birchmutual.org.",
    "membership": "This show depends on listeners like you. Become a member today for ad-free episodes and bonus "
    "content. Just go to patreon.com/salt.",
    "cross-promotion": "If you love a mystery, check out our new podcast, Night Ferry. Every week we bring you a "
    "gripping true story. Listen to Night Ferry wherever you get your podcasts.",
    "trailer": "From the makers of Dead Letter comes Night Ferry, a gripping story of love and betrayal. "
    "Join me as I uncover the truth. All episodes of Night Ferry are out now in your podcast app.",
}


@pytest.mark.parametrize("bare", [False, True])
@pytest.mark.parametrize("name", ADS)
def test_an_ad_is_labelled_and_the_talk_around_it_is_kept(label, name, bare):
    label(label.talk[0], ADS[name], label.talk[1], bare=bare)
    assert label.kinds(ADS[name]) == {"ad"}
    assert label.kinds(label.talk[0]) == label.kinds(label.talk[1]) == {"content"}


def test_the_reason_names_the_evidence(label):
    label(label.talk[0], HOST_READ, label.talk[1], notes="A reef.\n\nSponsors:\n- Toastie: warm socks")
    reason = label.segments(HOST_READ)[0].reason
    assert "announces a sponsor" in reason
    assert "names a sponsor from the show notes" in reason


def test_notes_that_merely_mention_a_name_are_no_evidence(label):
    label(label.talk[0], HOST_READ, label.talk[1], notes="We visit Toastie.\n\nSponsored by Gleamo.")
    assert "show notes" not in label.segments(HOST_READ)[0].reason


def test_the_talk_between_two_ads_is_kept(label):
    label(HOST_READ, label.talk[0], ADS["unannounced"], label.talk[1])
    assert label.kinds(HOST_READ) == label.kinds(ADS["unannounced"]) == {"ad"}
    assert label.kinds(label.talk[0]) == {"content"}


@pytest.mark.parametrize(
    "passage",
    [
        "The keepers all wore Toastie socks, and I bought a pair to see why. They itch, and they cost me thirty "
        "dollars. But my feet were warm, so I understand it now.",
        "The first radio ads reached the tower in the thirties. The announcer would say, brought to you by Gleamo, "
        "and the keepers would groan. Advertisers had no idea who was listening.",
        "The bill to automate the lights was sponsored by a senator from Maine. It passed without a debate.",
        "The diaries have been scanned, and they are at reefarchive.org. The handwriting gets worse each winter.",
    ],
)
def test_talk_about_products_and_advertising_is_content(label, passage):
    result = label(label.talk[0], passage, label.talk[1])
    assert {segment.kind for segment in result.segments} == {"content"}


def test_an_ad_in_another_language(label):
    before = "El faro se construyó sobre un arrecife. Los canteros solo podían trabajar dos horas al día."
    ad = (
        "Este episodio está patrocinado por Calcetia. Calcetia hace los calcetines más cómodos para tu invierno. "
        "Entra en calcetia.com y consigue un veinte por ciento de descuento."
    )
    after = "La lámpara se encendió cuatro años después. Tres fareros vivían allí durante meses."
    label(before, ad, after, language="es")
    assert label.kinds(ad) == {"ad"}
    assert label.kinds(before) == label.kinds(after) == {"content"}


@pytest.mark.parametrize(
    ("mentions", "are_near", "filled"),
    [([1, 2, 4, 5], True, [range(2, 5)]), ([1, 2, 4, 5], False, []), ([1, 3, 5], True, []), ([2, 4, 5], True, [])],
)
def test_talk_between_two_ads_joins_them_only_if_all_three_keep_naming_one_brand(mentions, are_near, filled):
    is_ad = np.array([1, 1, 0, 0, 0, 1, 0], bool)
    brands = SimpleNamespace(between_mentions=lambda brand: np.full(7, are_near))
    found = gaps_in_reads(Brand("lamplighter", mentions, False, False, False), brands, is_ad, np.zeros(7, bool))
    assert [span for span, _ in found] == filled
