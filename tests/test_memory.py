import platform
import subprocess
import sys

import pytest

FAULTS_OF_A_SECOND_STEP = """
from resource import RUSAGE_SELF, getrusage
from deep3dsketch.training.memory import keep_freed_memory

keep_freed_memory()
for _ in range(2):
    before = getrusage(RUSAGE_SELF).ru_minflt
    len(bytearray(50_000_000))
print(getrusage(RUSAGE_SELF).ru_minflt - before)
"""


@pytest.mark.skipif(platform.libc_ver()[0] != "glibc", reason="only glibc is told")
def test_memory_that_training_frees_is_used_again_without_page_faults():
    assert int(subprocess.check_output([sys.executable, "-c", FAULTS_OF_A_SECOND_STEP])) < 20
