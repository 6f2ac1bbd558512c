"""What `kill_players` kills: a module for each scenario, with a `play` and a `check`."""
