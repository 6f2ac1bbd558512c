"""The eight levels of Tri-Rhombus. Noise and taste are in cubes."""

from game.bots.scored import Skill

SKILLS = {
    1: Skill(0, insight=0, noise=0.6, taste=0.3, attention=0.25),
    2: Skill(0, insight=0.1, noise=0.3, taste=0.6, attention=0.6),
    3: Skill(0, insight=0.55, noise=0.4, taste=0.3, attention=0.65),
    4: Skill(0, insight=0.75, noise=0.45, taste=0.4),
    5: Skill(0, insight=0.85, noise=0.05, taste=0.2),
    6: Skill(80, insight=0.88, taste=0.33),
    7: Skill(800, taste=0.25),
    8: Skill(1_500_000),
}
ENDING_LEVELS = (5, 6, 7)
ENDING = Skill(200_000)
"""How those levels play the last tiles, so as not to throw a won ending away."""
