"""Drawing and motion: the canvas, images, text, tweens and physics."""
