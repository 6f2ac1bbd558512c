"""A person's rating as they are told it. There is none until a few matches have been played."""

from collections.abc import Sequence
from typing import NamedTuple

from game.club.rating import FIRST_MATCHES, Rating
from game.core.language import _, ngettext
from game.storage.progress import RatedStep


class RatingNews(NamedTuple):
    words: str
    change: int | None = None


def shown_steps(history: Sequence[RatedStep]) -> Sequence[RatedStep]:
    return history[FIRST_MATCHES - 1 :]


def shown_rating(history: Sequence[RatedStep]) -> Rating | None:
    return history[-1].rating if shown_steps(history) else None


def rating_sentence(history: Sequence[RatedStep]) -> str:
    rating, count = shown_rating(history), FIRST_MATCHES - len(history)
    if not rating:
        words = ngettext(
            "You get a rating after {count} more match.", "You get a rating after {count} more matches.", count
        )
        return words.format(count=count)
    if rating.provisional:
        return _("Your rating is about {rating}. It is still an estimate.").format(rating=round(rating.value))
    return _("Your rating is {rating}.").format(rating=rating)


def rating_news(history: Sequence[RatedStep], match_id: str) -> RatingNews | None:
    """What that match did to the rating. None if it did not count."""
    ids = [step.result.id.partition(" ")[0] for step in history]
    if match_id not in ids:
        return None
    history = history[: ids.index(match_id) + 1]
    match [step.rating for step in shown_steps(history)]:
        case [*_earlier, before, after]:
            return RatingNews(_("Rating {rating}").format(rating=after), round(after.value) - round(before.value))
        case [first]:
            return RatingNews(_("First estimate: {rating}").format(rating=round(first.value)))
        case _:
            return RatingNews(_("{count} more to get a rating").format(count=FIRST_MATCHES - len(history)))
