"""Packs the add-on as an extension that Blender installs: python integrations/blender/build.py [FOLDER]"""

import sys
import zipfile
from pathlib import Path

SOURCE = Path(__file__).with_name("deep3dsketch_blender")
PROJECT = Path(__file__).resolve().parents[2]


def build(folder: Path) -> Path:
    folder.mkdir(parents=True, exist_ok=True)
    with zipfile.ZipFile(target := folder / "deep3dsketch-blender.zip", "w", zipfile.ZIP_DEFLATED) as archive:
        for path in [*sorted(SOURCE.glob("*.py")), SOURCE / "blender_manifest.toml", PROJECT / "LICENSE"]:
            archive.write(path, path.name)
    return target


if __name__ == "__main__":
    print(build(Path(sys.argv[1]) if sys.argv[1:] else PROJECT / "dist"))
