"""From parts to one solid, and to its files."""
