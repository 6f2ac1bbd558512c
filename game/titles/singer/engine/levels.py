"""The eight levels of Singer's Dash. Noise and taste are in points."""

from game.bots.scored import Skill

SKILLS = {
    1: Skill(0, insight=0, noise=0.4, taste=0.2, attention=0.4),
    2: Skill(0, insight=0.1, noise=0.4, taste=0.4, attention=0.65),
    3: Skill(40, insight=0.4, noise=0.45, taste=0.45, attention=0.8),
    4: Skill(100, insight=0.8, noise=0.4, taste=0.4),
    5: Skill(250, taste=0.4),
    6: Skill(1_000, taste=0.3),
    7: Skill(8_000, taste=0.25),
    8: Skill(1_500_000),
}
