import pytest

from mysterium_service.pictures.lettering import SMALLEST, drawable, fit, in_font, lettering


@pytest.mark.parametrize("name", ["Ñandú ¿qué?", "Ґалина Їжак", "Подъём", "Łódź Dvořák", "Nguyễn"])
def test_latin_and_cyrillic_are_kept(name):
    assert drawable(name) == name


@pytest.mark.parametrize("name", ["美咲", "さくら", "민준", "محمد", "שרה", "สมชาย", "प्रिया", "𝓐𝓷𝓪"])
def test_other_scripts_are_spelled_in_latin_letters(name):
    assert not any(map(in_font, name))
    assert drawable(name).isascii()
    assert drawable(name).isalpha()


@pytest.mark.parametrize(
    "name", ["Zoé 👩🏽‍🚀", "🇺🇦 Zoé ❤️", "\u202eZoé\n\0", "Zoe\u0301", "Zoé" + "\u0301" * 500]
)
def test_emoji_controls_and_stray_accents_are_dropped(name):
    assert drawable(name) == "Zoé"


def test_a_card_that_is_named_by_an_emoji_alone_still_has_a_caption():
    assert fit("🦊", 52, 12).lines == ("fox",)


def test_a_name_wraps_between_words():
    assert fit("Винный погреб", 52, 12, 2).lines == ("Винный", "погреб")


def test_a_long_word_shrinks_before_it_is_broken():
    assert fit("Воздухоплавательница", 106, 15, 2).lines == ("Воздухоплавательница",)


@pytest.mark.parametrize("lines", [1, 2])
@pytest.mark.parametrize(
    "text", ["Margaret from accounts, second floor east", "Щ" * 100_000], ids=len
)
def test_what_cannot_fit_is_cut_and_stays_readable(text, lines):
    words = fit(text, 60, 15, lines)
    left, _, right, _ = lettering(1, words, "white").getbbox()
    assert len(words.lines) == lines
    assert words.lines[-1].endswith("…")
    assert words.size >= SMALLEST
    assert right - left <= 60 + 6  # resampling feathers the edges
