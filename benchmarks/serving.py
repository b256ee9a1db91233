"""A studio server of the benchmark's own, on a free port of this machine."""

import re
import subprocess
import sys
from contextlib import contextmanager


@contextmanager
def studio_process():
    """Its address, and its process's number."""
    arguments = [sys.executable, "-m", "deep3dsketch", "studio", "--port", "0", "--no-browser"]
    with subprocess.Popen(arguments, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True) as server:
        try:
            yield re.search(r"http://\S+", server.stdout.readline())[0], server.pid
        finally:
            server.terminate()


@contextmanager
def running_studio():
    with studio_process() as (address, _):
        yield address
