"""Numbers from JSON that may hold anything."""

import numpy as np

from deep3dsketch.arrays import Floats
from deep3dsketch.errors import InputError

_LARGEST = 1e20


def numbers(given: object, shape: tuple[int, ...], complaint: str) -> Floats:
    """An array of that shape, in which -1 stands for any length but 0."""
    try:
        array = np.asarray(given)
    except ValueError:  # ragged
        raise InputError(complaint) from None
    fits = array.ndim == len(shape) and all(want in (-1, got) for want, got in zip(shape, array.shape, strict=True))
    if not fits or not array.size or array.dtype.kind not in "iuf":
        raise InputError(complaint)
    if not (np.abs(array := array.astype(float)) < _LARGEST).all():
        raise InputError(f"{complaint}, finite and under {_LARGEST:.0e}")
    return array
