"""The eight levels of Tri-Rhombus. Noise is in cubes."""

from game.analysis.scored_engine import Skill

SKILLS = (
    Skill(0, 2.0, insight=0),
    Skill(0, 1.2, insight=0.15),
    Skill(50, 1.0, insight=0.5),
    Skill(50, 1.0, insight=0.8),
    Skill(0, 0, insight=0.9),
    Skill(100, 0, insight=0.8),
    Skill(400, 0),
    Skill(1_500_000, 0),
)
