"""One package a game. `game.registry` lists them."""
