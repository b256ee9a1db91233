"""Presets, losses and the training loop."""
