import ast
from pathlib import Path

import deep3dsketch

ROWS = [
    {"geometry"},
    {"sketch", "render"},
    {"assembly", "designs", "weights"},
    {"fitting"},
    {"builders"},
    {"edits"},
    {"inference"},
    {"data", "networks"},
    {"training", "evaluation"},
    {"experiments", "studio"},
    {"cli"},
]


def test_folders_import_only_from_the_rows_above():
    row_of = {folder: row for row, folders in enumerate(ROWS) for folder in folders}
    wrong = []
    root = Path(deep3dsketch.__file__).parent
    for path in root.glob("*/**/*.py"):
        own = path.relative_to(root).parts[0]
        for node in ast.walk(ast.parse(path.read_text(encoding="utf-8"))):
            if isinstance(node, ast.ImportFrom) and node.module.startswith("deep3dsketch."):
                folder = node.module.split(".")[1]
                if folder != own and row_of.get(folder, -1) >= row_of[own]:
                    wrong.append((path.name, node.module))
    assert wrong == []
