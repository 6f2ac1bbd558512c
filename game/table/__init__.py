"""What the four games share on screen: the table scene, the board view and the input of moves."""
