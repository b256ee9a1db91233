"""Small parametric programs, one for each category, that build a shape from named parts."""

from collections.abc import Callable

from deep3dsketch.designs import (
    airplane,
    bench,
    cabinet,
    car,
    chair,
    display,
    lamp,
    loudspeaker,
    rifle,
    sofa,
    table,
    telephone,
    watercraft,
)
from deep3dsketch.designs.knobs import Knobs
from deep3dsketch.designs.primitives import Parts

Design = Callable[[Knobs], Parts]

_MODULES = (
    airplane,
    bench,
    cabinet,
    car,
    chair,
    display,
    lamp,
    loudspeaker,
    rifle,
    sofa,
    table,
    telephone,
    watercraft,
)
DESIGNS: dict[str, Design] = {module.__name__.rpartition(".")[2]: module.build for module in _MODULES}
