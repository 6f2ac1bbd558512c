"""The toolkit that scenes are made of: window, input, drawing, motion, sound and physics."""
