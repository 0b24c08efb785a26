"""What a laptop remembers between missions: its crews, its days, and the deals whose answers it has shown."""

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence
from datetime import date, timedelta
from itertools import chain
from typing import NamedTuple

from ..play.crews import LOSSES_TO_MOVE_ON, Crew, CrewRef, crew_id
from ..play.kinds import Campaign, Daily, Kind, Round
from .results import Result, Score

MOST_SHOWN = 5000


class Progress(NamedTuple):
    crews: tuple[Crew, ...] = ()  # the one that is playing comes first
    days: Mapping[Daily, Score] = {}  # of the one attempt that counts
    shown: tuple[str, ...] = ()
    deleted: tuple[Crew, ...] = ()  # or History would bring them back

    def crew_of(self, kind: Kind) -> Crew | None:
        bearers = self._bearers(kind.crew) if isinstance(kind, Campaign | Round) and kind.crew else []
        return next((crew for crew in bearers[:1] if crew in self.crews), None)

    def disowns(self, kind: Kind, from_elsewhere: bool) -> bool:
        """Whether the crew that it would count for was deleted, or was never this laptop's."""
        if not (isinstance(kind, Campaign) and kind.crew) or self.crew_of(kind):
            return False
        return from_elsewhere or bool(self._bearers(kind.crew))

    def with_crew(self, crew: Crew) -> "Progress":
        return self._replace(crews=(crew, *(each for each in self.crews if each.id != crew.id)))

    def without_crew(self, crew: Crew) -> "Progress":
        crews = tuple(each for each in self.crews if each.id != crew.id)
        return self._replace(crews=crews, deleted=(*self.deleted, crew))

    def with_shown(self, digest: str) -> "Progress":
        return self if digest in self.shown else self._replace(shown=(*self.shown, digest)[-MOST_SHOWN:])

    def streak(self, today: date) -> int:
        """Days in a row with a daily finished, up to today or yesterday."""
        played = {daily.day for daily, score in self.days.items() if score.over}
        last, days = today - timedelta(today not in played), 0
        while last - timedelta(days) in played:
            days += 1
        return days

    def after(self, result: Result) -> "Progress":
        """For a record as it is saved. One that is over is saved only once."""
        progress = self._with_days([result]).with_finales([result])
        for ref, stage, stars in _credits([result]):
            crew = next(iter(self._bearers(ref)), Crew(_id_of(ref), ref.name))
            progress = progress.with_crew(
                _at_least(crew, stage, stars, crew.losses.get(stage, 0) + (not stars))
            )
        return progress.with_shown(result.shown) if result.shown else progress

    def with_history(self, results: Sequence[Result]) -> "Progress":
        """At least what these prove, oldest first. Counting them again changes nothing."""
        crews, lost = {crew.id: crew for crew in self.crews}, Counter[tuple[str, int]]()
        found: dict[str, Crew] = {}  # crews that only History knows, the last to play last
        for ref, stage, stars in _credits(results):
            bearers = self._bearers(ref)
            # Where a name has had two bearers, it was the one that has the result already.
            showing = (
                crew
                for crew in bearers
                if (
                    crew.stars.get(stage, 0) >= stars
                    if stars
                    else crew.losses.get(stage, 0) > lost[crew.id, stage]
                )
            )
            known = next(chain(showing, bearers), None)
            key = known.id if known else _id_of(ref)
            lost[key, stage] += not stars
            if known and key in crews:
                crew = crews[key]._replace(name=known.name or ref.name)
                crews[key] = _at_least(crew, stage, stars, lost[key, stage])
            elif not bearers:
                crew = found.pop(key, Crew(key, ""))._replace(name=ref.name)
                found[key] = _at_least(crew, stage, stars, lost[key, stage])
        counted = self._with_days(results)._replace(crews=(*crews.values(), *reversed(found.values())))
        return counted.with_finales(results)

    def with_finales(self, results: Iterable[Result]) -> "Progress":
        progress = self
        for kind, *_ in results:
            if isinstance(kind, Round) and kind.finale and kind.cleared and (crew := progress.crew_of(kind)):
                built = crew._replace(finales=crew.finales | {kind.finale})
                progress = progress._replace(
                    crews=tuple(built if each is crew else each for each in progress.crews)
                )
        return progress

    def _with_days(self, results: Iterable[Result]) -> "Progress":
        days = dict(self.days)
        for kind, _, score, _ in results:
            if kind.daily and kind.counts:
                first = days.get(kind.daily, score)
                if first.code in ("", score.code) and (score.over or not first.over):
                    days[kind.daily] = score
        return self._replace(days=days)

    def _bearers(self, ref: CrewRef) -> list[Crew]:
        """A name decides only where the record has no id, or one that no crew has."""
        known = (*self.crews, *self.deleted)
        exact = [crew for crew in known if crew.id == _id_of(ref)]
        return exact if exact and ref.id else exact + [crew for crew in known if crew.answers_to(ref.name)]


def _id_of(ref: CrewRef) -> str:
    return ref.id or crew_id(ref.name)


def _credits(results: Iterable[Result]) -> Iterator[tuple[CrewRef, int, int]]:
    """The crew, the mission's number and the stars of each that counts for a crew."""
    for kind, _, score, _ in results:
        if isinstance(kind, Campaign) and kind.crew and kind.counts and score.over:
            yield kind.crew, kind.stage, score.stars


def _at_least(crew: Crew, stage: int, stars: int, losses: int) -> Crew:
    def raised(counts: Mapping[int, int], number: int) -> Mapping[int, int]:
        return {**counts, stage: number} if number > counts.get(stage, 0) else counts

    losses = min(losses, LOSSES_TO_MOVE_ON)
    return crew._replace(stars=raised(crew.stars, stars), losses=raised(crew.losses, losses), latest=stage)
