"""The ways to an assembly: a fitted design, the drawing's own outlines, or the paper's template."""
