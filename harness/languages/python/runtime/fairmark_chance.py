"""The same random numbers on every run. A seed that the program chooses itself is left alone."""

from __future__ import annotations

import _random
import os

from fairmark_imports import when_imported

TYPE_CHECKING = False  # Importing typing would slow every program's start.
if TYPE_CHECKING:
    from types import ModuleType
    from typing import Any


def install() -> None:
    seed = int(os.environ.get("FAIRMARK_SEED", 0))
    source = _random.Random(seed + 2**32)

    def urandom(size: int) -> bytes:
        return source.getrandbits(8 * size).to_bytes(size, "little")

    def patch(random: ModuleType) -> None:
        real_seed = random.Random.seed

        def seeded(generator: Any, a: Any = None, version: int = 2) -> None:
            real_seed(generator, source.getrandbits(64) if a is None else a, version)

        random.Random.seed = seeded
        vars(random).update(seed=random._inst.seed, _urandom=urandom)
        random.seed(seed)

    vars(os).update(urandom=urandom)
    when_imported("random", patch)
