"""What the card says of a move, of a position, and of a whole round."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import partial
from typing import Any

from game.analysis.explanations import Explanation
from game.analysis.grades import Grade, Note
from game.analysis.study import Study
from game.analysis.tree import Node
from game.analysis.verdict import Verdict
from game.core.language import _
from game.core.match import SIDES
from game.scenes.study.analyst import Analyst
from game.scenes.study.card import WORDS, CardText, Showing
from game.scenes.study.labels import GRADE_NAMES
from game.scenes.study.story import Story
from game.table.board_view import AnyBoardView
from game.table.coaching import cues, fits, fitted, opponent_name
from game.table.demonstration import Demonstration
from game.table.marks import Mark, MoveMark, Tone
from game.table.naming import headline, player_name, reasons


@dataclass(frozen=True)
class Narrator:
    study: Study
    board: AnyBoardView
    analyst: Analyst
    with_values: bool

    def on_cursor(self) -> CardText:
        """On the move that the analyst has in view, or else on the round if it ends here, or else on the position."""
        study, analyst = self.study, self.analyst
        if analyst.withheld:
            text = _("This is from a rated match that is not over. Finish or resign that match first.")
            return CardText(_("A rated match is unfinished"), text)
        if subject := analyst.subject:
            return self._on_move(subject, analyst.judge.notes.get(subject))
        if study.cursor is study.tree.played and study.cursor.ply and (study.cursor.outcome or study.match.outcome):
            return self._on_round(analyst.story, analyst.judge.reviewing)
        return self.on_position()

    def on_position(self, moving: bool = False) -> CardText:
        """While a move is being made, it gives the board's prompt."""
        match, cursor = self.study.match_at_cursor, self.study.cursor
        if match.side_to_move is None:
            return CardText(headline(match), reasons(match))
        showings = [
            Showing(_("Best: {move}").format(move=self.board.name(best.move, cursor)), cursor, best.move, Tone.GOOD)
            for best in self._best
        ]
        card = CardText(_("Try a move"), self.board.prompt, marks=self._best_mark(), showings=showings)
        explanation = self.analyst.judge.explanation(cursor, showings[0].move) if showings and not moving else None
        if explanation and explanation.idea:
            return self._explained(card._replace(title=_("The best move")), cursor, explanation)
        return card

    def on_demonstration(self, demonstration: Demonstration, showing: Showing) -> CardText:
        """Of the move that was last acted out, or at first of the one that is about to be."""
        played = self.board.round if demonstration.shown else showing.start.play(showing.move)
        sentences = self.board.consequences(played, [player_name(self.study.match.players, side) for side in SIDES])
        if showing.explanation and demonstration.shown == showing.explanation.point:
            sentences = [self._fitted(showing.start, showing.explanation)]
        if played.outcome and demonstration.shown:
            sentences.append(headline(replace(self.board.match, players=self.study.match.players)))
        step = _("{line} · step {number} of {count}")
        subject = step.format(line=showing.label, number=max(1, demonstration.shown), count=len(demonstration.line))
        return CardText(self._mover_and_move(played), "\n".join(sentences), subject=subject)

    @property
    def _best(self) -> Sequence[Verdict[Any]]:
        """The best move from the cursor. Empty until it is known, and while values are switched off."""
        return self.analyst.verdicts[:1] if self.with_values else ()

    def _on_move(self, node: Node, note: Note | None) -> CardText:
        """On the move that led to a node, which is the cursor or one of its children."""
        before, move = node.previous or node, node.last_move
        coming = before is self.study.cursor
        if note is None:
            marks = (MoveMark(move, tone=Tone.NEUTRAL),) if coming else ()
            return CardText(_("Working out the grade…"), "", marks=marks, subject=self._subject(node))
        tone, explanation = _tone(note), self.analyst.judge.explanation(before, move)
        if explanation and (note.excused or (explanation.better is None) != (note.better is None)):
            explanation = None
        best = note.best if explanation is None or explanation.better is None else explanation.better
        label = _("Played: {move}") if self.study.tree.was_played(node) else _("Tried: {move}")
        showings = [Showing(label.format(move=self.board.name(move, before)), before, move, tone)]
        if best != move and not note.excused and (note.better is not None or note.losing):
            label = _("Best try: {move}") if note.losing else _("Better: {move}")
            other = Tone.NEUTRAL if note.losing else Tone.GOOD
            showings.append(Showing(label.format(move=self.board.name(best, before)), before, best, other))
        both = tuple(MoveMark(each.move, tone=each.tone) for each in showings)
        title = _qualified(_("Already lost") if note.losing else _(GRADE_NAMES[note.grade]), note)
        card = CardText(title, _grounds(note), tone, "", both if coming else self._best_mark(), showings)
        card = card._replace(subject=self._subject(node))
        if note.excused:
            return card._replace(title=_("Hard to see"))
        if explanation and (explanation.idea or not note.proved):
            return self._explained(card, before, explanation)
        return card

    def _on_round(self, story: Story, reviewing: bool) -> CardText:
        """At its end: where it was lost."""
        if story.key and (story.lost or not reviewing):
            node, _side, note = story.key
            title = _("Lost on move {number}") if story.lost else _("Costly: move {number}")
            title = _qualified(title.format(number=node.ply), note)
            return CardText(title, _grounds(note), Tone.BAD, leads_to=node.previous, subject=self._choice(node))
        if reviewing:
            return CardText(_("Looking for where it turned…"), _("Step back, or choose a move in the graph"))
        return CardText(_("No big mistake found in this round"), _("Step back, or choose a move in the graph"))

    def _fitted(self, node: Node, explanation: Explanation) -> str:
        """It says “you” only to the only person. Where names are too long for the card, the seats' roles stand in."""
        match, seat = self.study.at(node).match_at_cursor, node.position.seat
        side = match.side_in(seat)
        is_reader = match.people == (side,)
        mover = "" if is_reader else player_name(match.players, side)
        text = fitted(explanation, partial(Explanation.words, opponent=opponent_name(match), mover=mover), WORDS.size)
        if fits(text, WORDS.size):
            return text
        mover, opponent = ("", "") if is_reader else (self.board.role(seat), self.board.role(seat.other))
        return fitted(explanation, partial(Explanation.words, opponent=opponent, mover=mover), WORDS.size)

    def _explained(self, card: CardText, node: Node, explanation: Explanation) -> CardText:
        text = self._fitted(node, explanation)
        lit = cues(explanation).get(0, []) if node is self.study.cursor else []
        showings = [
            each._replace(explanation=explanation) if each.move == explanation.line[0] else each
            for each in card.showings
        ]
        chip = _(explanation.idea.name) if explanation.idea else ""
        return card._replace(text=text, chip=chip, marks=(*card.marks, *lit), showings=showings)

    def _best_mark(self) -> tuple[Mark, ...]:
        return tuple(MoveMark(best.move) for best in self._best)

    def _subject(self, node: Node) -> str:
        choice = self._choice(node)
        return choice if node is self.study.cursor else _("Next: {choice}").format(choice=choice)

    def _choice(self, node: Node) -> str:
        return f"{node.ply}. {self._mover_and_move(node)}"

    def _mover_and_move(self, node: Node) -> str:
        match, before = self.study.match, node.previous or node
        name = player_name(match.players, match.side_in(before.position.seat, self.study.round_index))
        return f"{name} · {self.board.name(node.last_move, before)}"


def _grounds(note: Note) -> str:
    """What is known of the move."""
    if note.excused:
        return _("It takes a deep search to find anything better.")
    return note.reason.words() if note.proved else _("This is a guess: the search has not proved it.")


def _tone(note: Note) -> Tone:
    if note.losing or note.excused or note.grade is Grade.INACCURACY:
        return Tone.NEUTRAL
    return Tone.GOOD if note.grade is Grade.BEST else Tone.BAD


def _qualified(verdict: str, note: Note) -> str:
    return (_("{grade} (proved)") if note.proved else _("{grade} (estimate)")).format(grade=verdict)
