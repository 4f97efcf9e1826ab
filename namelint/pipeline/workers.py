"""Spreads chunks of files over processes, and gives the results back in order."""

import gc
import os
import signal
import sys
from collections import deque
from collections.abc import Callable, Generator, Iterable, Iterator, Sequence
from contextlib import contextmanager
from typing import Any, TypeVar

from namelint.errors import NamelintError

_Item = TypeVar("_Item")
_Result = TypeVar("_Result")

_CHUNK_FILES = 64
_CHUNK_BYTES = 400_000
_MAX_SCALE = 3
# Less source than this is done before a second process has started.
_BYTES_A_PROCESS = 300_000
_CHUNKS_A_FULL_COLLECTION = 12


def usable_cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def processes_for(total_bytes: int, jobs: int) -> int:
    return max(1, min(jobs, total_bytes // _BYTES_A_PROCESS, 61))  # Windows allows no more


def chunked(
    items: Iterable[_Item],
    size_of: Callable[[_Item], int],
    total_bytes: int = 0,
    processes: int = 1,
) -> Iterator[list[_Item]]:
    """Large chunks cost less a file. They shrink towards the end, so that all finish together."""
    chunk: list[_Item] = []
    size, left = 0, total_bytes
    for item in items:
        chunk.append(item)
        size += size_of(item)
        scale = min(max(left / (3 * processes * _CHUNK_BYTES), 1), _MAX_SCALE)
        if len(chunk) >= scale * _CHUNK_FILES or size >= scale * _CHUNK_BYTES:
            yield chunk
            chunk, size, left = [], 0, left - size
    if chunk:
        yield chunk


def map_chunks(
    work: Callable[[Sequence[_Item]], list[_Result]], chunks: Iterable[list[_Item]], processes: int
) -> Generator[_Result, None, None]:
    """Only a few chunks are under way at a time, so memory does not grow with the tree."""
    if processes <= 1:
        for chunk in chunks:
            yield from _with_rare_collection(work, chunk)
        return
    from concurrent.futures import BrokenExecutor, Future, ProcessPoolExecutor
    from multiprocessing import active_children

    others = set(active_children())
    pending: deque[Future[list[_Result]]] = deque()
    with ProcessPoolExecutor(processes, initializer=serve_parent) as pool:
        try:
            for chunk in chunks:
                with _interrupts_held():
                    pending.append(pool.submit(_with_rare_collection, work, chunk))
                if len(pending) > 4 * processes:
                    yield from pending.popleft().result()
            while pending:
                yield from pending.popleft().result()
        except BrokenExecutor as error:
            raise NamelintError("a worker process was killed, so the run is incomplete") from error
        except BaseException:
            for worker in set(active_children()) - others:
                worker.kill()
            raise


@contextmanager
def _interrupts_held() -> Iterator[None]:
    """A worker started meanwhile inherits this, so Ctrl-C cannot catch it half-started."""
    if sys.platform != "win32":
        signal.pthread_sigmask(signal.SIG_BLOCK, [signal.SIGINT])
    try:
        yield
    finally:
        if sys.platform != "win32":
            signal.pthread_sigmask(signal.SIG_UNBLOCK, [signal.SIGINT])


def _with_rare_collection(work: Callable[[Any], list[_Result]], chunk: Any) -> list[_Result]:
    """Syntax nodes live as long as their chunk, so scanning them meanwhile only costs time."""
    thresholds = gc.get_threshold()
    gc.set_threshold(300_000)
    try:
        # First, so that the last chunk needs none. Only a full one frees dropped summaries.
        gc.collect(0 if gc.get_count()[1] < _CHUNKS_A_FULL_COLLECTION else 2)
        return work(chunk)
    finally:
        gc.set_threshold(*thresholds)


def serve_parent() -> None:
    """Leave Ctrl-C to the parent, and end when it does, however it ends."""
    import threading
    from multiprocessing import parent_process

    def end_with_parent() -> None:
        if parent := parent_process():
            parent.join()
            os._exit(1)

    gc.freeze()  # what a fork inherits is never garbage, and a scan would copy its pages
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=end_with_parent, daemon=True).start()
