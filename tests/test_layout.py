import ast
from pathlib import Path

import deep3dsketch

ROWS = [
    {"geometry"},
    {"sketch", "render", "designs"},
    {"weights"},
    {"inference"},
    {"data", "networks"},
    {"training", "evaluation"},
    {"experiments", "studio"},
    {"cli"},
]


def test_folders_import_only_from_the_rows_above():
    row_of = {folder: row for row, folders in enumerate(ROWS) for folder in folders}
    wrong = []
    for path in Path(deep3dsketch.__file__).parent.glob("*/*.py"):
        for node in ast.walk(ast.parse(path.read_text(encoding="utf-8"))):
            if isinstance(node, ast.ImportFrom) and node.module.startswith("deep3dsketch."):
                folder = node.module.split(".")[1]
                if folder != path.parent.name and row_of.get(folder, -1) >= row_of[path.parent.name]:
                    wrong.append((path.name, node.module))
    assert wrong == []
