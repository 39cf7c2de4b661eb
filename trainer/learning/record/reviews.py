"""When a skill should next be reviewed, by FSRS. Each skill is one card."""

from datetime import UTC, datetime, timedelta

from fsrs import Card, Rating, Scheduler, State

RETENTION = 0.992
"""A dealer may not miss one call in ten, as the usual 0.9 allows."""

_SCHEDULER = Scheduler(
    desired_retention=RETENTION, learning_steps=(), relearning_steps=(), enable_fuzzing=False
)
# FSRS needs only the days between two reviews, so any date serves for the earlier one.
_THEN = datetime(2000, 1, 1, tzinfo=UTC)


def review(
    before: tuple[float, float] | None, days_since: int, *, passed: bool, easily: bool = False
) -> tuple[float, float, int]:
    """From a card's stability and difficulty, their new values and the days to its next review."""
    card = Card(card_id=0, due=_THEN)
    if before:
        card = Card(0, State.Review, None, *before, due=_THEN, last_review=_THEN)
    now = _THEN + timedelta(days=days_since)
    rating = Rating.Again if not passed else Rating.Easy if easily else Rating.Good
    card, _ = _SCHEDULER.review_card(card, rating, now)
    assert card.stability is not None
    assert card.difficulty is not None
    return card.stability, card.difficulty, (card.due - now).days
