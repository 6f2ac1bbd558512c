"""Tri-Rhombus on screen."""
