"""The compiled search that the games share: budgets, alpha-beta, transposition tables and UCT."""
