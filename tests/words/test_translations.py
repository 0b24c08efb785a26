import os

import pytest

from game.rules.clues import CLUES
from game.storage.assets import ASSETS
from game.storage.translations import translations
from game.ui.draw.breaks import unbreakable
from game.ui.draw.fonts import MISSING, runs
from game.ui.theme import Face
from game.words.clues import wording
from game.words.language import LANGUAGES, speaking, spoken_code

if not os.environ.get("CI"):
    pytest.importorskip("babel", reason="these need the packages in tests/requirements.txt")

from assets.make_translations import TRANSLATED, compiled, faults, read, source_messages


@pytest.fixture(scope="module")
def source():
    return source_messages()


@pytest.mark.parametrize("code", TRANSLATED)
def test_a_translation_is_whole_compiled_and_drawable(code, source):
    catalog = read(code)
    assert list(faults(catalog, source)) == []
    assert (ASSETS / "translations" / f"{code}.mo").read_bytes() == compiled(catalog), (
        "run python -m assets.make_translations"
    )
    texts = [
        text
        for each in catalog
        if each.id
        for text in ([each.string] if isinstance(each.string, str) else each.string)
    ]
    with speaking(translations(code)):
        assert spoken_code() == code
        files = {"ja": {"NotoSansJP-Bold.otf"}, "zh": {"NotoSansSC-Bold.otf"}}.get(code, set())
        for text in (*texts, LANGUAGES[code]):
            drawn = runs(text, Face.BODY)
            assert "".join(run.text for run in drawn).count(MISSING) == text.count(MISSING), text
            assert {run.file for run in drawn} <= {Face.BODY.value, *files}, text
            assert "".join(unbreakable(text)).rstrip() == text.rstrip()
        assert len({wording(clue).full for clue in CLUES.values()}) == len(CLUES)


def test_the_check_finds_what_is_missing_stale_or_misspelt(source):
    catalog = read("de")
    del catalog["Resume"]
    catalog.add("Gone", "Weg")
    catalog["{name}'s turn"].string = "{nmae} ist dran"
    assert sorted(faults(catalog, source)) == [
        "missing or unsure: Resume",
        "other placeholders: {name}'s turn",
        "stale: Gone",
    ]
