"""The manual's programs, run as a user would."""

import re
import subprocess
import sys
from pathlib import Path

import pytest

import sinew2d as sinew


@pytest.fixture
def blocks(repository):
    return re.findall(r"```python\n(.*?)```", (repository / "docs/python.md").read_text(), re.DOTALL)


def run(program, folder):
    (folder / "program.py").write_text(program)
    return subprocess.check_output([sys.executable, "program.py"], cwd=folder, text=True)


def test_the_first_program_runs_from_a_package_outside_the_checkout(repository, blocks, tmp_path):
    assert not Path(sinew.__file__).is_relative_to(repository)
    tension, landing = run(blocks[0], tmp_path).splitlines()
    assert float(re.search(r"[\d.]+", tension)[0]) == pytest.approx(20 * 9.81, rel=0.02)
    assert float(re.search(r"[\d.]+", landing)[0]) == pytest.approx((2 * 9.81 * 2.5) ** 0.5, rel=0.03)
    assert (tmp_path / "world.png").read_bytes().startswith(b"\x89PNG")


def test_the_other_blocks_follow_on(blocks, tmp_path):
    run("\n".join(blocks), tmp_path)
