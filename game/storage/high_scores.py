"""scores.json, format 1. A bad entry costs only itself."""

from ..campaign.high_scores import HighScore
from ..rules.arcade import LAST_ROUND
from ..rules.rule_sets import TEAM_SIZES
from .fields import LONGEST_BYLINE, Faults, Field, document, encoded
from .kinds import read_day
from .run import read_run_code
from .seats import read_any_seats, seats_values

FORMAT = 1
_HIGHEST = 10**7


def decode_scores(data: bytes, faults: Faults | None = None) -> tuple[HighScore, ...]:
    """Raises BadFileError."""
    return tuple(document(data, FORMAT, faults)["scores"].each(_score))


def encode_scores(scores: tuple[HighScore, ...]) -> bytes:
    return encoded({"format": FORMAT, "scores": list(map(_values, scores))})


def _score(entry: Field) -> HighScore:
    return HighScore(
        entry["id"].text(),
        entry["score"].number(0, _HIGHEST),
        entry["rounds_won"].salvaged(lambda field: field.number(0, LAST_ROUND), 0),
        entry["players"].number(TEAM_SIZES[0], TEAM_SIZES[-1]),
        entry["crew"].salvaged(Field.text, ""),
        read_any_seats(entry["seats"]),
        entry["code"].optional(lambda field: str(read_run_code(field)), ""),
        read_day(entry["date"]),
    )


def _values(score: HighScore) -> dict[str, object]:
    seats = [seat._replace(name=seat.name[:LONGEST_BYLINE]) for seat in score.seats]
    return {
        "id": score.id,
        "score": score.score,
        "rounds_won": score.wins,
        "players": score.size,
        "crew": score.crew[:LONGEST_BYLINE],
        "seats": seats_values(seats, 0) or None,
        "code": score.code or None,
        "date": score.day.isoformat(),
    }
