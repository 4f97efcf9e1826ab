"""Reads the selected files, answers from the cache where it can, and sends the rest to workers."""

import os
from collections import defaultdict, deque
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import ExitStack, closing
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from namelint.errors import NamelintError, UnreadableSourceError
from namelint.model.devices import choose_device
from namelint.model.folder import ModelFolder
from namelint.pipeline.projects import Folders, Projects, as_reported
from namelint.pipeline.tasks import Engine, Outcome, Task, run_tasks
from namelint.pipeline.workers import chunked, map_chunks, processes_for
from namelint.project.files import Folder, digest_of
from namelint.rules.finding import CONFIDENCES, Policy
from namelint.sources.settings import TEST_RULE, Settings
from namelint.sources.walk import SourceFile

if TYPE_CHECKING:
    from namelint.pipeline.cache import Cache
    from namelint.pipeline.diff import Diff

Progress = Callable[[int, int], None]
# An outcome, or why the file could not be read.
Answer = Outcome | str

BYTES_A_METHOD = 800
_USUAL_PROBABILITY = 0.01  # for a model of whole names, which has no other rule


class Runner(NamedTuple):
    diff: "Diff | None"
    device: str
    jobs: int
    cache: "Cache | None"
    progress: Progress
    unsaved: Mapping[str, bytes] = {}  # by location
    folders: Folders = Folder

    def run(self, files: Sequence[SourceFile], default_model: Path | str) -> dict[str, Answer]:
        """Answers by the files' locations."""
        by_model: dict[Path | str, list[SourceFile]] = defaultdict(list)
        for file in files:
            by_model[file.settings.model].append(file)
        answers: dict[str, Answer] = {}
        projects = Projects(self.diff, self.unsaved, self.folders)
        # A damaged model or an absent device is an error even when there is nothing to check.
        for model, group in (by_model or {default_model: []}).items():
            for file, answer in self._answers(ModelFolder(model).verify(), group, projects):
                if isinstance(answer, Outcome) and (answer.findings or answer.dependencies):
                    findings = [as_reported(finding, file) for finding in answer.findings]
                    answer = answer._replace(findings=findings, dependencies=())
                answers[file.location] = answer
                self.progress(len(answers), len(files))
        return answers

    def _answers(
        self, folder: ModelFolder, files: list[SourceFile], projects: Projects
    ) -> Iterator[tuple[SourceFile, Answer]]:
        policies = {id(f.settings): f.settings for f in files}
        policy_of = {key: _policy(settings, folder) for key, settings in policies.items()}
        is_audit = any(policy.min_probability is not None for policy in policy_of.values())
        load = sum(map(size_of, files)) / BYTES_A_METHOD / self.jobs if is_audit else 0
        engine = Engine(folder.path, folder.identity, choose_device(self.device, load))

        def task_for(file: SourceFile) -> Task:
            project, path, source, earlier = projects.read(file)
            policy = policy_of[id(file.settings)]
            return Task(path, source, policy, project, earlier, file.is_forced, file.is_tests_only)

        salts = {key: f"{engine.identity} {engine.device} {p!r}" for key, p in policy_of.items()}

        def key_of(file: SourceFile, path: str, digest: str) -> str:
            salt = salts[id(file.settings)]
            return f"{salt} {digest} {file.is_forced} {file.is_tests_only} {path}"

        with ExitStack() as stack:
            if cache := self.cache:
                stack.callback(cache.save)
            answered = set()
            for file, known in self._remembered(files, projects, key_of):
                answered.add(file.location)
                yield file, known
            unanswered = [file for file in files if file.location not in answered]

            # Files are read again as workers come free, so that few are in memory at once.
            sent: deque[tuple[SourceFile, str]] = deque()
            unreadable: list[tuple[SourceFile, Answer]] = []

            def tasks() -> Iterator[Task]:
                for file in unanswered:
                    try:
                        task = task_for(file)
                    except UnreadableSourceError as error:
                        unreadable.append((file, str(error)))
                    else:
                        key = key_of(file, task.path, digest_of(task.source)) if cache else ""
                        sent.append((file, key))
                        yield task

            jobs = self.jobs if engine.device == "cpu" else 1
            size = sum(map(size_of, unanswered))
            processes = processes_for(size, jobs)
            chunks = chunked(tasks(), lambda task: len(task.source), size, processes)
            outcomes = map_chunks(partial(run_tasks, engine), chunks, processes)
            for outcome in stack.enter_context(closing(outcomes)):
                file, key = sent.popleft()
                if cache:
                    cache.put(key, outcome)
                yield file, outcome
            yield from unreadable

    def _remembered(
        self,
        files: list[SourceFile],
        projects: Projects,
        key_of: Callable[[SourceFile, str, str], str],
    ) -> Iterator[tuple[SourceFile, Outcome]]:
        """All digests come first, so that no file is read again for those that depend on it."""
        if not (cache := self.cache):
            return
        digests = cache.digests([f.location for f in files if f.location not in self.unsaved])
        placed = []
        for file in files:
            try:
                if digest := digests.get(file.location):
                    project, path = projects.place(file)
                else:
                    project, path, source, _ = projects.read(file)
                    digest = digest_of(source)
            except UnreadableSourceError:
                continue  # reported when it is read again
            project.take_note(path, digest)
            placed.append((file, key_of(file, path, digest), project))
        outcomes = cache.get([key for _, key, _ in placed])
        for (file, _, project), known in zip(placed, outcomes, strict=True):
            if known and project.still_gives(known.dependencies):
                yield file, known


def size_of(file: SourceFile) -> int:
    try:
        return os.path.getsize(file.location)  # noqa: PTH202 (a Path a file is slow in bulk)
    except OSError:
        return 0


def _policy(settings: Settings, folder: ModelFolder) -> Policy:
    is_audit = settings.min_probability is not None or not folder.config.spells
    level = settings.min_confidence or ("low" if is_audit else "medium")
    level = min(level, settings.fail_on, key=CONFIDENCES.index)  # what fails the run is shown
    if level != "low" and not folder.config.spells:
        raise NamelintError(
            f"the model in {folder.path} knows only whole names, so all its findings have low"
            " confidence; use --min-confidence low"
        )
    limit = _USUAL_PROBABILITY if settings.min_probability is None else settings.min_probability
    limit_if_shown = limit if is_audit and level == "low" else None
    rules = tuple(rule for rule in settings.rules if rule != TEST_RULE or folder.config.spells)
    return Policy(rules, level, limit_if_shown, settings.allow_words)
