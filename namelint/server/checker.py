"""Puts an editor's text through the pipeline, in the one thread that may use its caches."""

import asyncio
import gc
import os
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from functools import lru_cache
from typing import TypeVar

from namelint.check import check
from namelint.project.files import Folder
from namelint.report.result import Report
from namelint.server.documents import Document, Snapshot
from namelint.sources.settings import Settings, SettingsFinder

_Result = TypeVar("_Result")

_KEPT_PROJECTS = 16
_JOBS_A_COLLECTION = 20


def settings_of(document: Document) -> Settings:
    return SettingsFinder({}).for_folder(document.location.parent)


class Checker:
    """The model and the summaries stay loaded by themselves. This also keeps folders' listings."""

    def __init__(self) -> None:
        self._thread = ThreadPoolExecutor(1)
        self._folders = lru_cache(_KEPT_PROJECTS)(Folder)
        self._jobs = 0

    async def run(self, work: Callable[[Snapshot], _Result], snapshot: Snapshot) -> _Result:
        """If this is cancelled before the thread is free, the work is never done."""

        def job() -> _Result:
            os.chdir(snapshot.folder)
            return work(snapshot)

        try:
            return await asyncio.wrap_future(self._thread.submit(job))
        finally:
            self._jobs += 1
            if self._jobs % _JOBS_A_COLLECTION == 0:
                # The pipeline collects only young objects, and a replaced summary is old.
                self._thread.submit(gc.collect)

    def forget_listings(self) -> None:
        """For when files may have come or gone. Contents are read afresh in any case."""
        self._thread.submit(self._folders.cache_clear)

    def check(self, snapshot: Snapshot) -> Report:
        return check(
            snapshot.document.location,
            unsaved=snapshot.unsaved,
            folders=self._folders,
            device="cpu",
            cache=False,  # it would fill with text that is never saved
            min_confidence=settings_of(snapshot.document).min_confidence or "low",
        )
