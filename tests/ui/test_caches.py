from pygame import Rect

from game.ui import theme
from game.ui.draw.canvas import Canvas
from game.ui.draw.pictures import flat
from game.ui.draw.remembered import remembered
from game.ui.input.actions import Device


def test_keyword_arguments_tell_kept_pictures_apart(game):
    @remembered
    def part(canvas, words="", size=theme.SMALL):
        canvas.text(words, Rect(0, 0, 900, 90), size)

    canvas = Canvas(game().canvas().look, Device.MOUSE)
    for words in ("one", "two", "one"):
        part(canvas, words=words)
    assert [label.words for label in canvas.labels] == ["one", "two", "one"]
    assert flat((1, 1), "red", alpha=1) is flat((1, 1), "red", alpha=1) is not flat((1, 1), "red", alpha=2)
