"""The fit on its own: the true shape stands in for the network's field, and its guess at the knobs says nothing."""

from dataclasses import replace

import numpy as np
import pytest
from scipy import ndimage

from deep3dsketch.designs import DESIGNS, as_shape
from deep3dsketch.designs.columns import all_columns
from deep3dsketch.designs.knobs import Knobs
from deep3dsketch.evaluation.scoring import as_drawing
from deep3dsketch.fitting.config import DEFAULT_CONFIG
from deep3dsketch.fitting.objective import Objective
from deep3dsketch.fitting.observation import Observation
from deep3dsketch.fitting.search import finished, first_fit
from deep3dsketch.fitting.solver import refined
from deep3dsketch.geometry.camera import Camera, View
from deep3dsketch.geometry.frame import normalised
from deep3dsketch.geometry.voxels import voxelise
from deep3dsketch.render.lines import line_points
from deep3dsketch.sketch.framing import FILL
from deep3dsketch.weights.predictor import Hypothesis, Prediction

NO_FIELD = replace(DEFAULT_CONFIG, field=replace(DEFAULT_CONFIG.field, weight=0))
CORNER, FRONT, SIDE = View(20, 35), View(0, 0), View(0, 90)


def built(category, **values):
    return as_shape(DESIGNS[category](Knobs(None, values)))


def objective_for(category, truth, views, config=DEFAULT_CONFIG, wrong_by=0, doubted=()):
    usual = Knobs(None)
    extents = np.ptp(as_shape(DESIGNS[category](usual)).vertices, axis=0)
    columns = [column.partition("/")[2] for column in all_columns() if column.startswith(f"{category}/")]
    favoured = {f"{name}={option}" for name, option in usual.choices.items()}
    knobs = dict.fromkeys(columns, (0, 0.2))
    for column in (column for column in columns if "=" in column):
        sureness = 0.5 if column.partition("=")[0] in doubted else 6
        knobs[column] = (sureness if column in favoured else -sureness), 0
    observations = []
    for view in views:
        camera = Camera(view).framing(truth.vertices, FILL)._replace(view=View(*np.add(view, wrong_by)))
        observations.append(Observation(as_drawing(line_points(truth, np.array(view))), camera))
    logits = ndimage.gaussian_filter(voxelise(truth, 48) * 8.0 - 4, 0.4)
    hypothesis = Hypothesis(category, views[0], 1)
    prediction = Prediction(hypothesis, observations[0].camera, extents, knobs, logits, np.full(3, 0.5))
    return Objective.of(observations, prediction, config)


def posed(fit):
    return normalised(fit.pose.apply(fit.shape.mesh.vertices))


@pytest.mark.parametrize(
    ("category", "values"),
    [
        ("chair", {"seat_height": 0.75, "back_height": 0.3, "width": 0.7}),
        ("table", {"height": 0.25, "depth": 0.7, "top_thickness": 0.9}),
    ],
)
def test_the_solver_recovers_known_numbers_and_the_view(category, values):
    truth = built(category, **values)
    objective = objective_for(category, truth, [CORNER], wrong_by=5)
    start = objective({}, objective.start)
    fit = refined(objective, start, 15)
    before, after = (np.linalg.norm(posed(one) - truth.vertices, axis=1).mean() for one in (start, fit))
    assert after < 0.015 and before > 3 * after
    assert fit.pose.camera(0).view == pytest.approx(CORNER, abs=2)
    assert all((fit.knobs.values[name] > 0.5) == (value > 0.5) for name, value in values.items())


def depth_error(views, config):
    truth = built("cabinet", depth=0.95)
    objective = objective_for("cabinet", truth, views, config)
    return abs(np.ptp(posed(refined(objective, first_fit(objective), 8))[:, 2]) / np.ptp(truth.vertices[:, 2]) - 1)


def test_the_field_or_a_second_drawing_gives_the_depth_that_a_front_view_lacks():
    assert depth_error([FRONT], NO_FIELD) > 0.2
    assert depth_error([FRONT], DEFAULT_CONFIG) < 0.1
    assert depth_error([FRONT, SIDE], NO_FIELD) < 0.05


@pytest.mark.parametrize("choices", [{"arms": "yes"}, {"rails": "3"}, {"back_style": "panel"}], ids=str)
def test_the_search_finds_choices_that_the_guess_had_wrong(choices):
    objective = objective_for("chair", built("chair", **choices), [CORNER], doubted=choices)
    first = first_fit(objective)
    assert not choices.items() <= first.knobs.values.items()
    assert choices.items() <= finished(objective, first).knobs.values.items()
