"""Trains one part of a house model for the `train` command, and reports in JSON lines.

Usage: python house.py PLAN. The plan's folder holds the examples, and takes the checkpoints.
"""

import json
import os
import sys
import time
from pathlib import Path
from typing import NotRequired, TypedDict

import torch

from course import Generator, Stage, adjust, announce, learn, reinforce
from crew import Crew, leave_with_parent
from honestbait import Rewards


class Plan(TypedDict):
    part: str
    out: str
    # For each stage.
    seconds: dict[str, float]
    # When this process was started, in Unix time: importing PyTorch comes out of the budget too.
    started: float
    mayUseGpu: bool
    processes: NotRequired[int]
    rewardsCommand: list[str]


def generator_of(part: str, work: Path) -> Generator:
    # Each brings libraries that take seconds to import.
    if part == "generator-zh":
        from course_zh import Chinese

        return Chinese(work)
    from course_en import English

    return English(work)


def train(plan: Plan, work: Path, crew: Crew) -> None:
    began, out = time.monotonic() - (time.time() - plan["started"]), Path(plan["out"])

    def stage(name: str, since: float) -> Stage:
        return Stage(name, plan["seconds"][name], work, crew, since)

    if plan["part"] == "faithfulness":
        from course_checker import Checker

        checker = Checker(work)
        if adjust(checker, stage("checker", began)) and crew.leads:
            checker.write(out)
        return

    generator = generator_of(plan["part"], work)
    learn(generator, stage("likelihood", began))
    if "rewards" in plan["seconds"]:
        rewards = Rewards(work / f"readings-{crew.rank}.jsonl", plan["rewardsCommand"])
        reinforce(generator, stage("rewards", time.monotonic()), rewards)
    if crew.leads:
        generator.write(out)


if __name__ == "__main__":
    leave_with_parent()
    torch.set_flush_denormal(True)
    file = Path(sys.argv[1])
    given: Plan = json.loads(file.read_text(encoding="utf-8"))
    team = Crew(file.parent, may_use_gpu=given["mayUseGpu"], size=given.get("processes"))
    if team.leads:
        announce(event="device", device=team.device, processes=team.size)
    train(given, file.parent, team)
    team.disband()
    # Taking PyTorch down piece by piece takes seconds, and everything is on disk.
    os._exit(0)
