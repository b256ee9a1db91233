"""Eight clients drawing at once on a studio server that this starts: failures, and the server's memory. Linux only.

python benchmarks/crowd.py FOLDER_OF_SKETCHES [SECONDS]    # by default 600

Each client draws a sketch in four goes, with a first guess after each. It then fits the model, moves a knob, makes an
edit and downloads a file. One client in three also sends a damaged upload, which must be refused.
"""

import json
import random
import sys
import time
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import httpx2
from serving import studio_process
from timing import megabytes, print_table

from deep3dsketch.options import FORMATS

CLIENTS, SAMPLES = 8, 10
FILLS = None, "#e63c32", "#50aa50"
ARCH = {"view": (0, 0), "strokes": [[(-0.2, 0.4), (0, 0.6), (0.2, 0.4)]]}
EDITS = [ARCH | {"tool": tool} for tool in ("add", "engrave", "hole")] + [ARCH | {"tool": "paint", "colour": "#4682dc"}]


class Client:
    def __init__(self, session, seed, end):
        self.session, self.rng, self.end, self.outcomes = session, random.Random(seed), end, Counter()

    def post(self, path, expected=200, sketch=None, **fields):
        """The answer, if it is the expected one and there is still time."""
        if time.monotonic() > self.end:
            return None
        data = {key: value if isinstance(value, str) else json.dumps(value) for key, value in fields.items()}
        try:
            answer = self.session.post(f"api/{path}", data=data, files=sketch and {"sketch": sketch})
        except httpx2.TransportError as error:
            self.outcomes[f"failed: {error!r}"] += 1
            return None
        if answer.status_code != expected:
            self.outcomes[f"failed: {answer.status_code} {answer.text[:100]}"] += 1
            return None
        self.outcomes["answered" if expected == 200 else "refused, as damaged"] += 1
        return answer

    def draw(self, sketch):
        if self.rng.random() < 1 / 3:
            self.post("generate", 422, self.rng.choice([sketch[:300], self.rng.randbytes(200_000), b"<svg"]))
        if not (read := self.post("read", sketch=sketch)):
            return
        strokes = sorted(read.json()["strokes"], key=lambda stroke: -len(stroke["points"]))
        if fill := self.rng.choice(FILLS):
            strokes[0]["fill"] = fill
        for quarters in range(1, 5):
            self.post("model", strokes=strokes[: len(strokes) * quarters // 4 + 1], draft=True)
        if not (fitted := self.post("model", strokes=strokes)):
            return
        work = {"strokes": strokes, "knobs": {name: self.rng.random() for name in list(fitted.json()["measures"])[:1]}}
        self.post("model", **work)
        work["edits"] = [self.rng.choice(EDITS)]
        self.post("model", **work)
        self.post("generate", **work, format=self.rng.choice(FORMATS))


def main(folder, seconds=600):
    sketches, seconds = sorted(Path(folder).rglob("*.png")), float(seconds)
    with studio_process() as (address, process), ThreadPoolExecutor(CLIENTS) as threads:
        end = time.monotonic() + seconds

        def attend(seed):
            with httpx2.Client(base_url=address, timeout=120) as session:
                client = Client(session, seed, end)
                while time.monotonic() < end:
                    client.draw(client.rng.choice(sketches).read_bytes())
            return client.outcomes

        counts, memory = threads.map(attend, range(CLIENTS)), [megabytes("VmRSS", process)]
        for _ in range(SAMPLES):
            time.sleep(seconds / SAMPLES)
            memory.append(megabytes("VmRSS", process))
        outcomes = sum(counts, Counter())
    print_table(["Requests", "Count"], outcomes.most_common())
    print_table(["Second", *(round(i * seconds / SAMPLES) for i in range(SAMPLES + 1))], [["Server's MB", *memory]])
    return any(outcome.startswith("failed") for outcome in outcomes)


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]))
