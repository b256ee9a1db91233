"""ShapeNet-Synthetic and ShapeNet-Sketch, read where they lie. docs/experiments.md shows their layouts."""

import re
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path

import numpy as np
from PIL import Image
from scipy.io import loadmat
from skimage.morphology import skeletonize

from deep3dsketch.arrays import Floats, Mask
from deep3dsketch.errors import InputError, cause
from deep3dsketch.sketch.read import read_drawing

SYNSETS = {
    "02691156": "airplane",
    "02828884": "bench",
    "02933112": "cabinet",
    "02958343": "car",
    "03001627": "chair",
    "03211117": "display",
    "03636649": "lamp",
    "03691459": "loudspeaker",
    "04090263": "rifle",
    "04256520": "sofa",
    "04379243": "table",
    "04401088": "telephone",
    "04530566": "watercraft",
}
_GRID = (32, 32, 32)
_LONGEST_VIEW_FILE = 100_000


@dataclass(frozen=True)
class PicturedShape:
    """A shape known by its pictures and voxels. There may be a million pictures, so each is read when needed."""

    name: str
    category: str
    folder: Path
    views: Floats  # (K, 2)
    distances: Floats  # (K,)
    by_hand: bool  # one sketch by a person; otherwise K renders, with silhouettes

    def ink(self, index: int) -> Floats:
        with self._picture(index) as picture:
            strokes = picture.convert("RGB")  # alpha is the silhouette
            if not self.by_hand:
                found = np.argwhere(skeletonize(np.asarray(strokes.convert("L")) > 64))[:, ::-1]
                # An edge detector finds nothing on some renders.
                return found.astype(np.float32) if len(found) > 1 else np.eye(2, dtype=np.float32)
            return read_drawing(strokes if np.ptp(np.asarray(strokes)) else picture).points

    def silhouette(self, index: int, size: int) -> Floats:
        with self._picture(index) as picture:
            alpha = picture.getchannel("A").resize((size, size), Image.Resampling.BOX)
        return np.asarray(alpha, dtype=np.float32) / 255

    def cells(self) -> Mask:
        with _blaming(self.folder / "voxel.mat") as path, path.open("rb") as stream:
            volume = np.asarray(loadmat(stream, variable_names=["Volume"]).get("Volume", ()))
            if volume.shape != _GRID or not volume.any():
                raise InputError("needs a Volume of 32 x 32 x 32 that is not empty")
            return np.ascontiguousarray(volume.T > 0.5)  # it is indexed [z, y, x]

    @contextmanager
    def _picture(self, index: int) -> Iterator[Image.Image]:
        name = "sketch.png" if self.by_hand else f"sketches/render_{index}.png"
        with _blaming(self.folder / name) as path, Image.open(path, formats=["PNG"]) as picture:
            yield picture


def published_classes(folder: Path) -> list[Path]:
    """The class folders, if `folder` is one of the published sets or a class of one."""
    for classes in ([folder], sorted(folder.glob("*"))):
        if found := [path for path in classes if any(path.glob("*/view.txt"))]:
            return found
    return []


def read_published(classes: list[Path], split: str, on_skip: Callable[[str], None]) -> list[PicturedShape]:
    shapes = []
    for folder in classes:
        synset = folder.resolve().name
        for name in _members(folder, split):
            try:
                shapes.append(_shape(folder / name, f"{synset}/{name}", SYNSETS.get(synset, synset)))
            except InputError as error:
                on_skip(str(error))
    if not shapes:
        raise InputError(f"{classes[0].parent}: has no usable shape in its {split} split")
    return shapes


def _members(folder: Path, split: str) -> list[str]:
    """A class with no lists has no splits."""
    if not any(folder.glob("*.lst")):
        return sorted(path.parent.name for path in folder.glob("*/view.txt"))
    with _blaming(folder / f"{split}.lst") as path:
        return path.read_text(encoding="utf-8-sig").split()


def _shape(folder: Path, name: str, category: str) -> PicturedShape:
    with _blaming(folder / "view.txt") as path, path.open(encoding="utf-8-sig") as stream:
        lines = [line.split()[:4] for line in stream.read(_LONGEST_VIEW_FILE).splitlines() if line.strip()]
        if not lines or any(len(line) < 4 or re.search("[^-+.0-9eE]", "".join(line)) for line in lines):
            raise InputError("each line needs four numbers: azimuth, elevation, an unused one and distance")
        cameras = np.array(lines, dtype=float)
        if not (np.abs(cameras) < 1e4).all() or cameras[:, 3].min() <= 0.5 or np.abs(cameras[:, 1]).max() > 90:
            raise InputError("an elevation is past 90 degrees, or a distance puts the camera inside the shape")
    by_hand = (folder / "sketch.png").is_file()
    if not by_hand and not (folder / f"sketches/render_{len(cameras) - 1}.png").is_file():
        raise InputError(f"{folder}: has neither sketch.png nor a render for each line of view.txt")
    cameras = cameras[: 1 if by_hand else None].astype(np.float32)
    return PicturedShape(name, category, folder, cameras[:, [1, 0]], cameras[:, 3], by_hand)


@contextmanager
def _blaming(path: Path) -> Iterator[Path]:
    try:
        yield path
    except Exception as error:  # SciPy's and Pillow's readers fail in many ways
        raise InputError(f"{path}: {cause(error)}") from error
