"""Every setting of the fit.

Costs are negative log-probabilities, in nats. Lengths in the picture run from -1 to 1 across it; lengths in space
are shares of the shape's diagonal.
"""

from dataclasses import dataclass


@dataclass(frozen=True)
class StrokeConfig:
    weight: float = 150.0  # of the log of the matches' loss; see `StrokeTerm.cost`
    least_loss: float = 0.5  # what even a true shape leaves, added before that log is taken
    robust_scale: float = 0.03  # how far a match may be off before it is doubted
    raster_size: int = 128  # pixels across the picture in which the mesh's visible lines are found
    samples: int = 600  # matches from the lines to the ink, and from the ink to the lines
    chord: int = 4  # a stroke's direction is taken over this many of the drawing's units either way
    direction: float = 0.06  # a stroke across a line counts as twice this much further from it
    inner_line_weight: float = 0.3  # against the outline's 1: people leave out inner lines freely
    inside_weight: float = 0.9  # of ink within the silhouette
    decoration: float = 0.07  # such ink that is further than this from any line stops pulling
    outside_weight: float = 2.0  # of ink outside the silhouette
    outside_scale: float = 1.6  # times the robust scale, so that it pulls from further away
    point_to_point: float = 0.04  # ink further outside than this pulls straight toward itself, not across the line
    extremes_weight: float = 1.2  # of reaching as far as the ink in eight directions
    extremes_scale: float = 2.0  # times the robust scale
    clutter: float = 0.25  # ink this far beyond the expected shape is a cable, rays or waves
    least_kept: float = 0.6  # but only if this share of the ink is left without it


@dataclass(frozen=True)
class FieldConfig:
    weight: float = 25.0  # how many independent matches the field is worth
    robust_scale: float = 0.015  # how far a match may be off before it is doubted
    mesh_samples: int = 450  # matches from the mesh to the field's surface
    field_samples: int = 320  # and from that surface to the mesh
    direction: float = 0.025  # the length that a unit normal counts as, which keeps a plate's two sides apart
    empty: float = -1.5  # a logit; above it, there may be a thin part that the field is unsure of
    margin: float = 0.006  # the field learnt from voxels, which are this much fatter than their shape


@dataclass(frozen=True)
class PriorConfig:
    """Standard deviations about the network's prediction. Those of the stretches are each category's own."""

    widening: float = 1.4  # of the network's spreads for the numbers, which it learnt on designs alone
    unknown_number: float = 0.3  # for a number that the weights have not learnt, about the middle of its range
    shift: tuple[float, ...] = (0.002, 0.03, 0.03)  # along x, y and z; the designs are symmetric in x
    view: tuple[float, ...] = (3.0, 3.0)  # degrees; if wider, a drawing made square-on trades view for depth by chance
    option_trust: float = 3.0  # in the network's odds between options
    placement: tuple[float, ...] = (0.08, 0.04, 0.04, 0.02, 0.025, 0.12)  # in the order of `Placement`
    # The reported view has no false perspective, so a drawing with little of it is fitted through the plain camera.
    false_perspective: tuple[float, float] = (0.15, 0.35)  # lean and slant: none is kept up to one, all from the other
    plain_narrowing: float = 0.2  # of the spreads of lean, slant and perspective where none is kept
    square_on_narrowing: float = 0.01  # of all the spreads of an orthographic camera


@dataclass(frozen=True)
class SolverConfig:
    difference: float = 0.02  # the step in a number, for the design's finite differences
    damping: float = 8.0  # at first, as a multiple of the prior's precision
    overshoot: float = 1.3  # steps are lengthened, as matches slide along their lines


@dataclass(frozen=True)
class SearchConfig:
    first_steps: int = 4  # of the solver, before rival views are compared
    settling_steps: int = 2  # before choices are tried
    last_steps: int = 4  # and after
    restart_steps: int = 5  # for an option that is fitted afresh
    rival_view: float = 0.25  # a second view is fitted too if it is this likely, against the first
    view_trust: float = 60.0  # in the network's odds between views, against the costs of their fits
    option_window: float = 5.0  # an option is tried if the network rates it within this cost of its favourite
    margin: float = 5.0  # by which an option must win, as matching afresh moves the cost about this much
    most_trials: int = 14  # options tried in one round
    near_miss: float = 60.0  # an option that loses by less may win once the numbers have followed
    restarts: int = 2  # how many of those are fitted afresh
    more_ink: float = 0.02  # the share of ink that one must newly explain, unless it adds a part or changes a count
    ink_bonus: float = 60.0  # for all the ink, in ranking them
    worst_misfit: float = 2.4  # a design that fits worse is given up for the freeform finish


@dataclass(frozen=True)
class FitConfig:
    strokes: StrokeConfig = StrokeConfig()
    field: FieldConfig = FieldConfig()
    prior: PriorConfig = PriorConfig()
    solver: SolverConfig = SolverConfig()
    search: SearchConfig = SearchConfig()


DEFAULT_CONFIG = FitConfig()
