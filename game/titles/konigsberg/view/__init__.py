"""Königsberg on screen."""
