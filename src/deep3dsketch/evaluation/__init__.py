"""Measures and galleries."""
