"""Brings the translations up to date: `python -m assets.make_translations [LANGUAGE ...]`.

It gathers the messages, merges them into each .po file, compiles its .mo file, and lists what is wrong.
"""

import re
import sys
from collections.abc import Iterator
from io import BytesIO
from pathlib import Path
from string import Formatter

from babel.messages import Catalog, extract, mofile, pofile

from game.words.language import LANGUAGES

ROOT = Path(__file__).resolve().parent.parent
FOLDER = ROOT / "assets" / "translations"
TRANSLATED = [code for code in LANGUAGES if code != "en"]
KEYWORDS = {"tr": None, "trn": (1, 2), "Phrase": None}

Placeholder = tuple[str, str | None, str | None]


def source_messages(locale: str | None = None) -> Catalog:
    catalog = Catalog(locale, project="Quantum Code", version="", fuzzy=False, header_comment="")
    for file, line, text, _, _ in extract.extract_from_dir(ROOT / "game", keywords=KEYWORDS):
        catalog.add(text, locations=[(f"game/{file}", line)])
    for message in catalog:
        message.flags.discard("python-format")  # "{number}%" only looks like it
    return catalog


def read(code: str) -> Catalog:
    with (FOLDER / f"{code}.po").open("rb") as file:
        return pofile.read_po(file, abort_invalid=True)


def compiled(catalog: Catalog) -> bytes:
    mofile.write_mo(data := BytesIO(), catalog)
    return data.getvalue()


def _forms(value: object) -> list[str]:
    return list(value) if isinstance(value, tuple | list) else [str(value or "")]


def _placeholders(text: str) -> set[Placeholder]:
    try:
        return {(name, spec, kind) for _, name, spec, kind in Formatter().parse(text) if name is not None}
    except ValueError:
        return {("a stray brace", "", None)}


def _may_differ(key: tuple[str, ...], place: int) -> set[Placeholder]:
    """A singular may spell its number out."""
    return {("count", "", None)} if len(key) > 1 and place == 0 else set()


def faults(catalog: Catalog, source: Catalog) -> Iterator[str]:
    wanted, found = (
        {tuple(_forms(each.id)): each for each in messages if each.id} for messages in (source, catalog)
    )
    yield from (f"stale: {key[0]}" for key in found.keys() - wanted.keys())
    for key in wanted:
        message = found.get(key)
        forms = _forms(message.string) if message else [""]
        if (
            not (message and all(forms))
            or message.fuzzy
            or len(forms) != (catalog.num_plurals if len(key) > 1 else 1)
        ):
            yield f"missing or unsure: {key[0]}"
        elif not all(
            _placeholders(form) ^ _placeholders(key[-1]) <= _may_differ(key, place)
            for place, form in enumerate(forms)
        ):
            yield f"other placeholders: {key[0]}"


def update(code: str) -> None:
    source = source_messages()
    catalog = (
        read(code)
        if (FOLDER / f"{code}.po").exists()
        else Catalog(code, project="Quantum Code", fuzzy=False, header_comment="")
    )
    catalog.msgid_bugs_address = catalog.last_translator = catalog.language_team = "none"
    catalog.version, catalog.revision_date = "2", catalog.creation_date
    catalog.update(source, no_fuzzy_matching=True, update_creation_date=False)
    pofile.write_po(data := BytesIO(), catalog, width=110, ignore_obsolete=True, include_lineno=False)
    (FOLDER / f"{code}.po").write_bytes(re.sub(rb"\n+\Z", b"\n", data.getvalue()))
    (FOLDER / f"{code}.mo").write_bytes(compiled(read(code)))
    for fault in faults(catalog, source):
        print(f"{code}: {fault}")


if __name__ == "__main__":
    for each in sys.argv[1:] or TRANSLATED:
        update(each)
