"""The views builder: one solid from square-on drawings of the front, the side and the top."""
