"""One package a game. `game.core.registry` lists them."""
