"""What is special about a mission, as its briefing tells the room, how a turn goes, and what scores."""

from functools import lru_cache

from ..play.kinds import Campaign, Kind, Round
from ..rules.twists import Twist
from ..words.language import spoken, tr
from ..words.novelties import A_TURN, TOPICS, novelty_topics
from ..words.runs import SCORING


def briefing(kind: Kind, twists: tuple[Twist, ...]) -> tuple[str, ...]:
    return _lines(kind, twists, spoken())


@lru_cache(maxsize=8)
def _lines(kind: Kind, twists: tuple[Twist, ...], language: object) -> tuple[str, ...]:
    topics = novelty_topics(kind.stage) if isinstance(kind, Campaign) else []
    if isinstance(kind, Round) and kind.family:
        topics.append(TOPICS[kind.family])
    topics += (TOPICS[twist] for twist in twists)
    topics.append(A_TURN)  # a guest may be new
    lines = dict.fromkeys(tr("{twist}: {rule}", twist=title, rule=rule) for _, title, rule in topics)
    return (*lines, SCORING()) if kind.earns_points else tuple(lines)
