"""Shared by the benchmarks, some of which run under other projects' interpreters."""

import os
import re
import statistics
import subprocess
import sys
import time
from pathlib import Path

_WATCHER = """
import resource, subprocess, sys, time
began = time.perf_counter()
subprocess.run(sys.argv[1:], check=True, stdout=subprocess.DEVNULL)
print(time.perf_counter() - began, resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss / 1024)
"""


def median_ms(work, seconds=0.7, warm=True):
    """Repeats `work` for about this long, and at least three times."""
    if warm:
        work()
    times, began = [], time.perf_counter()
    while len(times) < 3 or time.perf_counter() - began < seconds:
        start = time.perf_counter()
        work()
        times.append(time.perf_counter() - start)
    return 1000 * statistics.median(times)


def measured_command(*arguments, **environment):
    """Seconds and peak megabytes. A small process starts it, because a child's peak begins at its parent's size."""
    line = [sys.executable, "-m", "deep3dsketch", *map(str, arguments)]
    done = subprocess.run(
        [sys.executable, "-S", "-c", _WATCHER, *line], env=os.environ | environment, check=True, capture_output=True
    )
    return tuple(map(float, done.stdout.split()))


def megabytes(field, process="self"):
    """Of a process on Linux: VmRSS is its memory now, and VmHWM its peak."""
    return int(re.search(rf"{field}:\s+(\d+)", Path(f"/proc/{process}/status").read_text())[1]) / 1024


def _shown(cell):
    return format(cell, ".3g" if cell < 100 else ".0f") if isinstance(cell, float) else str(cell)


def print_table(headings, rows):
    for row in (headings, ["---"] * len(headings), *rows):
        print(f"| {' | '.join(map(_shown, row))} |")
    print(flush=True)
