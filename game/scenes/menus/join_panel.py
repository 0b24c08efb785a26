"""How to join with a phone: what to expect, and then the QR code."""

from functools import lru_cache

from pygame import Rect, Surface
from pygame.transform import scale_by

from ...phones.hub import PhoneHub
from ...ui import theme
from ...ui.draw.canvas import Canvas
from ...words.language import Phrase, tr

PANEL = Rect(90, 140, 800, 780)
_INNER = PANEL.inflate(-72, 0)
_QR = Rect(0, 0, 500, 500).move_to(midtop=(PANEL.centerx, PANEL.y + 84))
_TO_EXPECT = (
    Phrase(
        "Each guest gets their clue on their own phone, so nobody has to look away. There is nothing to "
        "install."
    ),
    Phrase("Phones must be on the same Wi-Fi as this laptop. No internet is needed."),
    Phrase(
        "If this laptop asks whether to allow connections, allow them. On Windows, that takes an "
        "administrator."
    ),
    Phrase(
        "A phone may warn that the page is not secure. It is not encrypted, so use a network that you trust."
    ),
)


def draw_join_panel(canvas: Canvas, hub: PhoneHub) -> None:
    palette = canvas.palette
    canvas.panel(PANEL)
    title = _INNER.move_to(y=PANEL.y + 22, height=50)
    if not hub.listener.is_open:
        canvas.bold(tr("What to expect"), title, theme.SUBHEAD, palette.mint)
        for place, words in enumerate(_TO_EXPECT):
            canvas.text(words(), _INNER.move_to(y=PANEL.y + 96 + 168 * place, height=150), theme.OPTION)
        return
    canvas.label(tr("Scan this with your camera"), title, theme.SUBHEAD, palette.mint)
    area = canvas.viewport.pixels(_QR)
    code = _qr_code(hub.link, area.width)
    canvas.put(code, code.get_rect(center=area.center).topleft)
    line = _INNER.move_to(y=_QR.bottom + 12, height=40)
    canvas.centred(tr("Or open this address, and type the code:"), line, theme.CAPTION, palette.soft)
    canvas.digits(hub.listener.place, line.move_to(y=line.bottom + 4, height=58), theme.PROMPT)
    last = line.move_to(y=line.bottom + 64, height=66)
    if hub.key.jammed:
        canvas.centred(tr("Too many wrong codes"), last, theme.LARGE, palette.danger)
    else:
        canvas.digits(hub.key.code, last, theme.CLUE, palette.mint)


@lru_cache(maxsize=1)
def _qr_code(link: str, side: int) -> Surface:
    """Black on white, with its quiet border, at a whole number of pixels a module."""
    import segno

    rows = list(segno.make_qr(link, error="m").matrix_iter(border=4))
    picture = Surface((len(rows), len(rows)))
    for y, row in enumerate(rows):
        for x, dark in enumerate(row):
            picture.set_at((x, y), "black" if dark else "white")
    return scale_by(picture, max(4, side // len(rows)))
