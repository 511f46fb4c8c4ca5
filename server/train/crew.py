"""The processes that share a run: one for each GPU, which average their gradients."""

import os
import subprocess
import sys
import threading
from collections.abc import Iterable
from pathlib import Path

import torch
from torch import Tensor, distributed


def leave_with_parent() -> None:
    """Whoever started this process holds its standard input open, until it ends or is killed."""

    def watch() -> None:
        while os.read(0, 1024):
            pass
        os._exit(1)

    threading.Thread(target=watch, daemon=True).start()


def start_peer(rank: int) -> None:
    place = {"RANK": str(rank), "LOCAL_RANK": str(rank)}
    peer = subprocess.Popen(
        [sys.executable, *sys.argv], stdin=subprocess.PIPE, env=os.environ | place
    )

    def watch() -> None:
        # The others would wait for it without end.
        if peer.wait():
            print(f"Process {rank} ended with status {peer.returncode}.", file=sys.stderr)
            os._exit(1)

    threading.Thread(target=watch, daemon=True).start()


class Crew:
    """The first process starts the others, each as a copy of its own command."""

    def __init__(self, work: Path, *, may_use_gpu: bool, size: int | None = None) -> None:
        gpus = torch.cuda.device_count() if may_use_gpu and torch.cuda.is_available() else 0
        self.size: int = min(size or gpus, gpus) if gpus else size or 1
        self.rank = int(os.environ.get("RANK", 0))
        self.leads = self.rank == 0
        self.device: str = torch.cuda.get_device_name(self.rank) if gpus else "CPU"
        if gpus:
            torch.cuda.set_device(self.rank)
        if self.size > 1:
            self.gather(work / "meeting", on_gpus=gpus > 0)
        if gpus:
            torch.set_default_device(f"cuda:{self.rank}")

    def gather(self, meeting: Path, *, on_gpus: bool) -> None:
        # It is slow to import, and one process has no use for it.
        from accelerate import Accelerator

        if self.leads:
            meeting.unlink(missing_ok=True)
            size, threads = str(self.size), str(max(1, torch.get_num_threads() // self.size))
            os.environ.update(WORLD_SIZE=size, LOCAL_WORLD_SIZE=size, RANK="0", LOCAL_RANK="0")
            os.environ.update(MASTER_ADDR="127.0.0.1", OMP_NUM_THREADS=threads)
            torch.set_num_threads(int(threads))
            if sys.platform == "linux":
                os.environ.update(GLOO_SOCKET_IFNAME="lo", NCCL_SOCKET_IFNAME="lo")
            for rank in range(1, self.size):
                start_peer(rank)
        # They meet through a file: the usual way opens a port to the whole network.
        distributed.init_process_group(
            "nccl" if on_gpus else "gloo",
            store=distributed.FileStore(str(meeting), self.size),
            rank=self.rank,
            world_size=self.size,
        )
        self.accelerator = Accelerator(cpu=not on_gpus)

    def share_of(self, step: int) -> int:
        """The number of this process's batch at a step."""
        return step * self.size + self.rank

    def mean(self, values: Tensor) -> Tensor:
        return self.accelerator.reduce(values, "sum") / self.size if self.size > 1 else values

    def agree(self, *values: float) -> list[float]:
        return list(self.mean(torch.tensor(values, dtype=torch.float64)).tolist())

    def pool_gradients(self, weights: Iterable[Tensor]) -> None:
        if self.size == 1:
            return
        weights = list(weights)
        own = [torch.zeros_like(one) if one.grad is None else one.grad for one in weights]
        pooled = self.mean(torch.cat([gradient.flatten() for gradient in own]))
        for one, part in zip(weights, pooled.split([one.numel() for one in weights]), strict=True):
            one.grad = part.view_as(one)

    def disband(self) -> None:
        if self.size > 1:
            self.agree(0)
            distributed.destroy_process_group()
