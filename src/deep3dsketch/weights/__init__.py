"""Weights files, and the ones that ship with the package."""
