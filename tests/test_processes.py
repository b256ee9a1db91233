"""Training in real processes: several at once, and killed."""

import os
import signal
import subprocess
import sys
import time

import numpy as np
import pytest
import tiny
import torch

from deep3dsketch.training import loop
from deep3dsketch.training.run import CHECKPOINT, Run


@pytest.mark.slow
def test_two_processes_end_with_equal_weights_through_the_critics_growth(prepared, tmp_path, tiny_presets, no_export):
    launcher = [sys.executable, "-m", "torch.distributed.run", "--nproc-per-node", "2", "--rdzv-backend", "c10d"]
    launcher += ["--rdzv-endpoint", "127.0.0.1:0", "--local-addr", "127.0.0.1", tiny.__file__]
    arguments = ["train", *prepared, "--preset", "paper-cpu", "--steps", "9", "-o", tmp_path / "two"]
    done = subprocess.run([*launcher, *arguments], capture_output=True, text=True, timeout=200)
    assert done.returncode == 0, done.stderr
    first, second = (torch.load(tmp_path / "two" / f"state-{rank}.pt") for rank in range(2))
    torch.testing.assert_close(first, second, rtol=0, atol=0)
    torch.testing.assert_close(first, Run.resume(tmp_path / "two").method.state_dict(), rtol=0, atol=0)

    tiny_presets["paper-cpu"] = tiny.replace(tiny_presets["paper-cpu"], epochs=None)
    alone, data = tiny.start(tmp_path / "one", prepared, "paper-cpu", steps=9)
    finest = "shape_critic.entries.2.0.bias"
    assert not torch.allclose(first[finest], alone.method.state_dict()[finest], atol=1e-4)
    loop.train(alone, data, tmp_path / "one")
    assert not torch.allclose(first["network.decoder.0.weight"], alone.method.network.decoder[0].weight, atol=1e-4)


@pytest.mark.skipif(os.name != "posix", reason="signals")
@pytest.mark.slow
def test_a_run_that_is_interrupted_or_killed_ends_where_an_unbroken_one_does(
    prepared, tmp_path, tiny_presets, no_export, command
):
    tiny_presets["paper-cpu"] = tiny.replace(tiny_presets["paper-cpu"], epochs=None)
    arguments = ["train", *prepared, "--preset", "paper-cpu", "--steps", "45", "--resume", "-o"]
    folder, rng = tmp_path / "cut", np.random.default_rng(0)
    for send, kind, status in [
        (os.killpg, signal.SIGINT, 130),
        (os.kill, signal.SIGKILL, -signal.SIGKILL),
        (os.killpg, signal.SIGTERM, 143),
    ]:
        line = [sys.executable, tiny.__file__, *arguments, folder]
        process = subprocess.Popen(line, stderr=subprocess.PIPE, text=True, start_new_session=True)
        if kind == signal.SIGINT:  # while the workers are starting
            while process.poll() is None and not (folder / "tensorboard").exists():
                time.sleep(0.02)
        else:
            assert any("step" in line for line in process.stderr)
        time.sleep(rng.uniform(0.05, 0.2))
        send(process.pid, kind)
        errors = process.communicate(timeout=60)[1]  # a worker that is left behind holds the pipe open
        assert process.returncode == status and "Traceback" not in errors
    assert f"stopped at step {Run.resume(folder).record.step}" in errors
    (folder / f".{'0' * 32}.partial").write_bytes(b"half a checkpoint")
    threads, ends = torch.get_num_threads(), [folder, tmp_path / "whole"]
    torch.set_num_threads(1)  # as the others had
    statuses = [command(*arguments, path)[0] for path in ends]
    torch.set_num_threads(threads)
    assert statuses == [0, 0]
    torch.testing.assert_close(*(Run.resume(path).method.state_dict() for path in ends), rtol=0, atol=0)
    assert {path.name for path in folder.iterdir()} == {CHECKPOINT, "settings.json", "tensorboard"}
