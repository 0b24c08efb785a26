"""Saves a picture of every scene, or of every page of a phone: `python -m docs.tools.screens --help`."""

import argparse
import shutil
import tempfile
from pathlib import Path

import pygame

from game.ui import theme
from game.words.language import LANGUAGES
from tests.samples import LONGEST_NAMES, NAMES
from tests.tour import tour


def scenes(options: argparse.Namespace, names: tuple[str, ...], scratch: Path) -> None:
    size = tuple(map(int, options.size.split("x")))
    for stop, game in tour(scratch, options.seats, names, size=size, language=options.language):
        for _ in range(theme.FADE):
            game.app.screen.tick(game.room)
        pygame.image.save(game.picture(), options.folder / f"{stop}.png")


def phone_pages(options: argparse.Namespace, names: tuple[str, ...], scratch: Path) -> None:
    from playwright.sync_api import sync_playwright

    from tests.phones.browser import ARGUMENTS
    from tests.phones.pages import at_each_size, pages

    with sync_playwright() as playwright:
        chromium = playwright.chromium.launch(executable_path=shutil.which("chromium"), args=ARGUMENTS)
        for stop, phone in pages(chromium, scratch, names, locale=options.language):
            for size in at_each_size(phone):
                phone.page.screenshot(path=options.folder / f"{size}-{stop}.png", animations="disabled")


def main() -> None:
    parser = argparse.ArgumentParser()
    parser.add_argument("folder", type=Path)
    parser.add_argument(
        "--phone", action="store_true", help="the phone's pages, at three sizes and two of text"
    )
    parser.add_argument("--size", default="1920x1080")
    parser.add_argument("--seats", type=int, choices=range(2, 7), default=4)
    parser.add_argument("--language", choices=LANGUAGES, default="en")
    parser.add_argument("--long", action="store_true", help="the widest names")
    options = parser.parse_args()
    options.folder.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory() as scratch:
        save = phone_pages if options.phone else scenes
        save(options, LONGEST_NAMES if options.long else NAMES, Path(scratch))


if __name__ == "__main__":
    main()
