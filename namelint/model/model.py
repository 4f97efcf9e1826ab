"""A model folder, opened. Its parts load on first use, since many checks need none of them."""

from typing import TYPE_CHECKING

from propcache.api import cached_property

from namelint.model.folder import ModelFolder

if TYPE_CHECKING:
    from namelint.model.namer import Namer
    from namelint.model.vectors import Vectors


class Model:
    def __init__(self, folder: ModelFolder, device: str = "cpu") -> None:
        self.folder = folder
        self.device = device

    @cached_property
    def namer(self) -> "Namer":
        from namelint.model.namer import Namer

        return Namer.open(self.folder, self.device)

    @cached_property
    def vectors(self) -> "Vectors":
        from namelint.model.vectors import Vectors

        return Vectors(self.folder)
