"""Shared by the benchmarks, some of which run under other projects' interpreters."""

import statistics
import time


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


def print_table(headings, rows):
    for row in (headings, ["---"] * len(headings), *rows):
        print(
            "| "
            + " | ".join(
                f"{cell:.3g}"
                if isinstance(cell, float) and cell < 100
                else f"{cell:.0f}"
                if isinstance(cell, float)
                else str(cell)
                for cell in row
            )
            + " |"
        )
    print(flush=True)
