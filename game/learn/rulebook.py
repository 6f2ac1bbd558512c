"""The rule book: a game's topics, then those that hold for every game, and a part on its ideas."""

from collections.abc import Sequence
from dataclasses import dataclass

from game.analysis.ideas import Remark, follows, playbook_of
from game.core.language import _
from game.core.registry import Title
from game.core.round import AnyRound
from game.core.rules import AnyRules
from game.learn.files import Row, Words, list_field, new_id, read_rows, record_field, words_field
from game.learn.lessons import Lesson

FILE_NAME = "rulebook.jsonl"


@dataclass(frozen=True)
class Topic:
    id: str
    title: Words
    text: Words
    rulings: tuple[Words, ...]
    """This program's reading, where the designer's rules are silent or can be read two ways."""
    caption: Words | None
    """What just happened, for a topic that the rules name in `Step.special`."""
    diagram: tuple[AnyRound, ...]
    """The round to show, then the round after each move to animate. Empty if there is no diagram."""
    remark: Remark | None = None
    """What to light at the diagram's start."""


def load_topics(title: Title, problems: list[str] | None = None) -> list[Topic]:
    ids: set[str] = set()

    def parse(row: Row) -> Topic:
        return Topic(
            new_id(row, ids),
            words_field(row, "title"),
            words_field(row, "text"),
            tuple(Words.read(ruling, "rulings") for ruling in list_field(row, "rulings", object, [])),
            words_field(row, "caption") if "caption" in row else None,
            _read_diagram(row, title.rules),
        )

    folders = (title.levels, title.levels_root)
    return [topic for folder in folders for topic in read_rows(folder / FILE_NAME, parse, problems)]


def idea_topics(title: Title, strategy: Sequence[Lesson]) -> list[Topic]:
    """A page for each idea, in the current language. The idea's lesson gives the diagram."""
    playbook, lessons = playbook_of(title.rules), {lesson.idea: lesson for lesson in strategy}
    topics = []
    for idea in playbook.ideas:
        text, remark = _(idea.advice), None
        line = lessons[idea.id].line if idea.id in lessons else []
        if line:
            found = playbook.findings(line[0], line[1].last_move)
            text += f"\n\n{lessons[idea.id].success}"
            remark = found[idea].remark if follows(found, idea) else None
        topics.append(Topic(idea.id, Words.of(_(idea.name)), Words.of(text), (), None, tuple(line), remark))
    return topics


def _read_diagram(row: Row, rules: AnyRules) -> tuple[AnyRound, ...]:
    if "record" not in row and "moves" not in row:
        return ()
    rounds = [record_field(row, rules)]
    for written in list_field(row, "moves", str, []):
        rounds.append(rounds[-1].play_written(written))
    return tuple(rounds)
