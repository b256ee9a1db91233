"""Fitting a design to drawings and to the network's field, by robust least squares."""
