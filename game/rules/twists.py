"""Who may do what, where a twist has a say."""

from .rule_sets import RuleSet, Twist


def measurers(rules: RuleSet, bots: tuple[bool, ...]) -> list[int]:
    """The Observer is the first human in the order of turns."""
    humans = [seat for seat, bot in enumerate(bots) if not bot]
    return humans[:1] if Twist.OBSERVER in rules.twists else humans


def may_ask(rules: RuleSet, seats: int, asker: int, reader: int) -> bool:
    return Twist.RELAY not in rules.twists or (reader - asker) % seats in (1, seats - 1)
