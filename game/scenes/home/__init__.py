"""The main menu, and the bots that play behind it when it is idle."""
