from functools import partial

import pytest
import torch
import trimesh
from torch.nn import functional

from deep3dsketch.geometry.camera import camera_axes, project
from deep3dsketch.geometry.template import template_sphere
from deep3dsketch.networks.critics import DomainCritic, ShapeCritic
from deep3dsketch.networks.template import Template
from deep3dsketch.networks.views import ViewCoding
from deep3dsketch.render import soft_silhouette
from deep3dsketch.training import losses

VERTICES, FACES = (torch.tensor(part) for part in template_sphere())
AXES = torch.tensor(camera_axes([(0, 0), (20, 70), (10, 140)]))


@pytest.fixture(autouse=True)
def seeded():
    torch.manual_seed(0)


def descend(parameters, loss, steps, rate):
    optimiser = torch.optim.Adam(parameters, rate)
    for _ in range(steps):
        optimiser.zero_grad()
        loss().backward()
        optimiser.step()


def silhouettes(scales):
    """Of stretched spheres: (B, 3) to (B, 3 views, 16, 16)."""
    points, _ = project((VERTICES * scales[:, None])[:, None], AXES)
    return soft_silhouette(points.flatten(0, 1), FACES, size=16, sigma=1e-3).unflatten(0, (-1, 3))


def test_iou_loss_is_one_minus_the_overlap():
    left, middle = torch.zeros(2, 1, 1, 4, 4)
    left[..., :2], middle[..., 1:3] = 1, 1
    assert losses.iou_loss(left, left) == 0
    assert losses.iou_loss(left, middle) == pytest.approx(2 / 3)
    assert losses.iou_loss(left, 1 - left) == 1


def test_coarser_scales_see_a_near_miss():
    one, beside = torch.zeros(2, 1, 1, 8, 8)
    one[..., 0], beside[..., 1] = 1, 1
    assert losses.multi_scale_iou_loss(one, beside, 8) == 1
    assert losses.multi_scale_iou_loss(one, beside, 4) == pytest.approx((1 + 2 / 3) / 2)


def test_the_silhouette_term_recovers_proportions():
    wanted, scales = torch.tensor([[1.5, 0.7, 1.0]]), torch.ones(1, 3, requires_grad=True)
    target = (silhouettes(wanted) > 0.9).float()
    descend([scales], lambda: losses.multi_scale_iou_loss(silhouettes(scales), target, 8), 50, 0.03)
    assert (scales - wanted).abs().max() < 0.2


def test_the_reach_term_pulls_a_vertex_down_a_leg_that_the_iou_cannot_see():
    target = torch.zeros(1, 16, 16)
    target[0, 2:5, 2:14] = target[0, 2:15, 2] = 1
    corners = torch.tensor([[(2, 2), (13, 2), (13, 4), (2, 4)]])
    points = (((2 * corners + 1) / 16 - 1) * torch.tensor([1, -1])).requires_grad_()
    descend([points], lambda: losses.reach_loss(points, target), 150, 0.02)
    assert losses.reach_loss(points, target) < 0.02
    assert points[0, :, 1].min().item() == pytest.approx(-13 / 16, abs=0.05)


def test_the_fullness_term_pushes_out_a_dent_that_no_silhouette_shows():
    dented = VERTICES.clone()
    dented[:, 1] = torch.where(dented[:, 1] < -0.15, -0.3 - dented[:, 1], dented[:, 1])
    bottom = VERTICES[:, 1].argmin()
    losses.fullness_loss(dented.requires_grad_()[None], FACES).backward()
    assert functional.normalize(-dented.grad[bottom], dim=0)[1] < -0.99


def test_smoothness_terms_follow_their_definitions():
    rough = VERTICES + 0.004 * torch.randn_like(VERTICES)
    mesh = trimesh.Trimesh(rough, FACES, process=False)
    means = torch.stack([rough[neighbours].mean(dim=0) for neighbours in mesh.vertex_neighbors])
    laplacian, flatten = losses.Smoothness(template_sphere())(rough[None])
    assert laplacian.item() == pytest.approx((rough - means).square().sum().item(), rel=1e-4)
    assert flatten.item() == pytest.approx(
        (1 - torch.tensor(mesh.face_adjacency_angles).cos()).square().sum().item(), rel=0.02
    )


@pytest.mark.parametrize("term", [0, 1], ids=["laplacian", "flatten"])
def test_each_smoothness_term_irons_out_noise(term):
    smoothness, rough = losses.Smoothness(template_sphere()), VERTICES + 0.005 * torch.randn_like(VERTICES)
    before = rough.norm(dim=1).std()
    descend([rough.requires_grad_()], lambda: smoothness(rough[None])[term].sum(), 25, 5e-4)
    assert rough.norm(dim=1).std() < 0.6 * before


def test_a_collapsed_mesh_has_finite_gradients():
    collapsed = torch.zeros(1, 642, 3, requires_grad=True)
    sum(losses.Smoothness(template_sphere())(collapsed)).backward()
    assert collapsed.grad.isfinite().all()


@pytest.mark.parametrize("octant_lock", [False, True])
def test_the_template_starts_as_the_sphere_and_stays_in_the_cube(octant_lock):
    template = Template(octant_lock=octant_lock)
    torch.testing.assert_close(template(torch.zeros(1, template.width))[0], VERTICES)
    outputs = 100 * torch.randn(4, 3, template.width // 3)
    assert template(outputs.flatten(1)).abs().max() <= 0.5
    outputs[..., 0] = 0  # the centre
    assert (template(outputs.flatten(1)) * VERTICES > -1e-6).all() == octant_lock


@pytest.mark.parametrize("harmonics", [1, 4])
def test_views_survive_coding_and_the_seam_is_closed(harmonics):
    coding, views = ViewCoding(harmonics), torch.tensor([[-20.0, -179], [5, 0], [40, 91]])
    torch.testing.assert_close(coding.decode(coding.encode(views)), views)
    torch.testing.assert_close(*coding.encode(torch.tensor([[0.0, -180], [0, 180]])))


def test_an_ambiguous_view_decodes_to_one_of_its_readings():
    coding = ViewCoding(4)
    mean = coding.encode(torch.tensor([[0.0, 30], [0, -150]])).mean(dim=0, keepdim=True)
    assert coding.decode(mean)[0, 1].item() in (30, -150)


def trained_critic(r1_weight):
    critic = ShapeCritic(3, (8, 16), 16)
    tall, flat = (silhouettes(torch.tensor(s) + 0.05 * torch.randn(8, 3)) for s in ([0.8, 1.5, 0.8], [1.5, 0.7, 1.5]))
    terms = partial(losses.critic_losses, partial(critic, level=1), tall, flat)
    descend(critic.parameters(), lambda: torch.stack(terms()) @ torch.tensor([1.0, r1_weight]), 60, 2e-3)
    return critic, terms()


def test_the_shape_critic_tells_shapes_apart():
    assert trained_critic(1.0)[1][0] < 0.7


def test_playing_against_the_critic_leads_the_generator_to_real_shapes():
    critic, real = ShapeCritic(3, (8, 16), 16), silhouettes(torch.tensor([[0.8, 1.5, 0.8]]))
    scales = torch.tensor([[1.5, 0.7, 1.5]], requires_grad=True)

    def game():
        fake = silhouettes(scales)
        logistic, r1 = losses.critic_losses(partial(critic, level=1), real, fake)
        return logistic + r1 + losses.adversary_loss(critic, fake, 1)

    descend([{"params": critic.parameters(), "lr": 2e-3}, {"params": [scales]}], game, 150, 0.015)
    assert (scales - torch.tensor([0.8, 1.5, 0.8])).abs().max() < 0.3


def test_r1_flattens_the_critic_around_real_samples():
    assert trained_critic(10.0)[1][1] < 0.2 * trained_critic(0.0)[1][1]


def test_the_critics_own_losses_do_not_reach_the_generator():
    scales = torch.ones(2, 3, requires_grad=True)
    critic = partial(ShapeCritic(3, (8, 16), 8), level=1, fade=0.5)
    sum(losses.critic_losses(critic, silhouettes(scales), silhouettes(scales))).backward()
    assert scales.grad is None


@torch.no_grad()
def test_a_new_level_fades_in_without_a_jump_and_sees_finer_detail():
    critic, pictures = ShapeCritic(3, (4, 8, 16), 16), torch.rand(4, 3, 16, 16)
    for whole in (0, 1):
        torch.testing.assert_close(critic(pictures, whole), critic(pictures, whole + 1, fade=0.0))
    blurred = functional.interpolate(functional.avg_pool2d(pictures, 2), scale_factor=2)
    torch.testing.assert_close(critic(pictures, 1), critic(blurred, 1))
    assert not torch.allclose(critic(pictures, 2), critic(blurred, 2), atol=1e-5)


def test_the_domain_critic_learns_the_gap_and_the_encoder_closes_it():
    critic, rendered, noise = DomainCritic(4), torch.randn(64, 4, 2, 2), torch.randn(64, 4, 2, 2)
    gap = torch.full((4, 1, 1), 2.0, requires_grad=True)

    def loss():
        return losses.two_kinds_loss(critic(torch.cat([rendered, noise + gap])), 64)

    descend(critic.parameters(), loss, 60, 3e-3)
    assert loss() < 0.15
    descend([gap], loss, 20, 0.08)
    assert gap.abs().mean() < 0.7
