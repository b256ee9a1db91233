"""Prepared data sets, and the drawings made from them."""
