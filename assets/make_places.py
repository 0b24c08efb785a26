"""Paints every file in places/. Run `python assets/make_places.py`, which needs Pillow.

They are shipped as pixels, because a drawing of this size takes many frames to render.
"""

from io import BytesIO
from math import exp
from pathlib import Path

import pygame
from art.damage import trim, wreck
from art.finales import FINALES
from art.places import PLACES
from art.scenery import HEIGHT, WIDTH, Picture
from art.shapes import svg
from PIL import Image, ImageChops, ImageFilter

# Luminance. Text lies straight on these pictures, and the dimmest must still stand out by 4.5 to 1.
BRIGHTEST = 0.036
EXPOSURE = 0.22


def rendered(parts: list[str]) -> Image.Image:
    surface = pygame.image.load_sized_svg(BytesIO(svg(WIDTH, HEIGHT, *parts).encode()), (WIDTH, HEIGHT))
    return Image.frombytes("RGBA", surface.size, pygame.image.tobytes(surface, "RGBA"))


def dimmed(red: float, green: float, blue: float) -> tuple[float, ...]:
    """Night falls on a colour: it keeps its hue, and nears the limit without passing it."""
    light = [
        part / 12.92 if part <= 0.04045 else ((part + 0.055) / 1.055) ** 2.4 for part in (red, green, blue)
    ]
    luminance = 0.2126 * light[0] + 0.7152 * light[1] + 0.0722 * light[2] + 1e-9
    gain = BRIGHTEST * (1 - exp(-EXPOSURE * luminance / BRIGHTEST)) / luminance
    lit = (part * gain for part in light)
    return tuple(part * 12.92 if part <= 0.0031308 else 1.055 * part ** (1 / 2.4) - 0.055 for part in lit)


def painted(name: str, damage: int) -> Image.Image:
    draw, neon = (PLACES | FINALES)[name]
    draw(picture := Picture(damage))
    wreck(picture, damage)
    sharp = rendered(picture.parts).convert("RGB").filter(ImageFilter.GaussianBlur(0.8))
    glowing = Image.blend(sharp, ImageChops.lighter(sharp, sharp.filter(ImageFilter.GaussianBlur(16))), 0.7)
    night = glowing.filter(ImageFilter.Color3DLUT.generate(49, dimmed))
    edge = rendered(trim(neon, damage))
    night.paste(edge, mask=edge)
    return night


def save(name: str, damage: int) -> None:
    """A finale is seen seldom, so it is packed tighter."""
    path = Path(__file__).parent / "places" / f"{name}-{damage}.jpg"
    quality, subsampling = (76, 2) if name in FINALES else (82, 0)
    painted(name, damage).save(path, quality=quality, subsampling=subsampling, optimize=True)


if __name__ == "__main__":
    for place in PLACES | FINALES:
        for strikes in range(1 if place == "lab" else 4):
            save(place, strikes)
