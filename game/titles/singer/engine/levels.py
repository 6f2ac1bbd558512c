"""The eight levels of Singer's Dash. Noise is in points."""

from game.analysis.scored_engine import Skill

SKILLS = (
    Skill(0, 1.7, insight=0),
    Skill(0, 1.2, insight=0.2),
    Skill(60, 1.1, insight=0.45),
    Skill(100, 0.8, insight=0.8),
    Skill(250, 0),
    Skill(1_000, 0),
    Skill(8_000, 0),
    Skill(1_500_000, 0),
)
