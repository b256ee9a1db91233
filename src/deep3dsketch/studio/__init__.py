"""The drawing page and the HTTP API behind it."""
