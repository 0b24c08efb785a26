"""What to try when phones cannot reach the laptop, likeliest first."""

from functools import partial

from pygame import Rect

from ...ui import theme
from ...ui.buttons import Button, Style, column_of, row_of
from ...ui.draw.canvas import Align, Canvas
from ...ui.input.actions import Action
from ...ui.room import Room
from ...ui.scene import Scene
from ...words.language import Phrase, tr

_PANELS = row_of(Rect(90, 140, 1740, 780), 2, 30)
_ADVICE = {
    Phrase("On the phone"): (
        Phrase("Join the same Wi-Fi as this laptop, and turn off any VPN."),
        Phrase("Turn off mobile data. Android uses it instead of a Wi-Fi that has no internet."),
        Phrase("On Android 17 or later, give the browser the “Nearby devices” permission."),
        Phrase(
            "If the browser warns that the page is not secure, go on. If Safari will not, turn off "
            "“Not Secure Connection Warning” in its settings."
        ),
    ),
    Phrase("On this laptop"): (
        Phrase("Choose “Another address”, and scan again."),
        Phrase(
            "Allow the game in the firewall. On Windows, an administrator must do it: anyone else's "
            "answer blocks the game."
        ),
        Phrase(
            "Windows treats a new network as Public, where the game may still be blocked. If you trust "
            "the network, make it Private."
        ),
        Phrase("Guest networks often keep devices apart. Put everything on one phone's hotspot."),
    ),
}


class PhoneAdvice(Scene[None]):
    def __init__(self, room: Room) -> None:
        super().__init__(room, "back")

    def buttons(self) -> list[Button]:
        box, leave = Rect(1430, 950, 400, 84), partial(self.finish, None)
        return [Button("back", box, tr("Back"), leave, Style.PRIMARY, Action.BACK, theme.LEAD)]

    def draw(self, canvas: Canvas) -> None:
        palette = canvas.palette
        canvas.heading(tr("Trouble joining?"), Rect(90, 34, 1740, 84), align=Align.LEFT)
        for panel, (title, steps) in zip(_PANELS, _ADVICE.items(), strict=True):
            canvas.panel(panel)
            inner = panel.inflate(-60, 0)
            canvas.bold(title(), inner.move_to(y=panel.y + 22, height=50), theme.SUBHEAD, palette.mint)
            rows = column_of(inner.move_to(y=panel.y + 88, height=158), len(steps), 10)
            for step, row in zip(steps, rows, strict=True):
                canvas.box(row, palette.well)
                canvas.text(step(), row.inflate(-40, -12), theme.BODY)
        words = tr("Whoever cannot join can still play on the laptop, behind the curtain.")
        canvas.text(words, Rect(90, 950, 1310, 84), theme.BODY, palette.soft)
        self.draw_buttons(canvas)
