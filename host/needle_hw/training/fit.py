"""The optimiser's loop, for the heads of one product or of many."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from itertools import islice
from typing import Any

import jax
import numpy as np
import optax

from needle_hw.environment.environment import Environment
from needle_hw.models.compact.container import Floats
from needle_hw.models.compact.heads import PartRow, plan_heads
from needle_hw.training import network
from needle_hw.training.batches import Batch, Packer, Sample
from needle_hw.training.loss import loss
from needle_hw.training.roles import row_roles
from needle_hw.training.start import StartingEncoder

_WARM_UP = 0.04
_COMPILER_OPTIONS = {"xla_cpu_prefer_vector_width": 512}  # A sixth faster with AVX-512, and ignored without it.


@dataclass(frozen=True)
class Schedule:
    steps: int
    encoder_rate: float
    head_rate: float = 3e-3
    rows: int = 12
    noise: float = 0.3


class Fitter:
    def __init__(
        self, start: StartingEncoder, environments: Sequence[Environment], schedule: Schedule, seed: int
    ) -> None:
        self._start = start
        self._roles = np.concatenate([row_roles(environment) for environment in environments])
        heads = [plan_heads(environment) for environment in environments]
        self._packer = Packer(start, heads, schedule.rows, schedule.noise, seed)
        self._most_tools = 1 + max(len(product.tools) for product in heads)
        self._most_classes = 2 + max((field.choices for product in heads for field in product.fields), default=0)
        own = np.zeros((len(self._roles), start.shared_rows.shape[1]), np.float32)
        self._weights: network.Weights = {**start.weights, "shared": start.shared_rows, "own": own}
        self._optimiser = _optimiser(schedule, self._weights)
        self._state = jax.jit(self._optimiser.init)(self._weights)
        self._step = jax.jit(self._take_step, donate_argnums=(0, 1), compiler_options=_COMPILER_OPTIONS)

    def fit(self, samples: Iterable[Sample], steps: int, on_step: Callable[[float], None]) -> None:
        """Goes on from where the last call stopped. `on_step` gets the loss."""
        running = None
        for batch in islice(self._packer.batches(samples), steps):
            # Reading the loss one step late lets the next batch be made while JAX works on this one.
            if running is not None:
                on_step(float(running))
            self._weights, self._state, running = self._step(self._weights, self._state, batch)
        if running is not None:
            on_step(float(running))

    def result(self) -> tuple[StartingEncoder, Floats]:
        """The encoder as it now is, and the heads' rows with each bias last."""
        weights = {name: np.array(values) for name, values in self._weights.items()}
        shared, own = weights.pop("shared"), weights.pop("own")
        rows = shared[self._roles] + own
        shared[: PartRow.NO_TOOL] = rows[: PartRow.NO_TOOL]
        return StartingEncoder(self._start.vocabulary, self._start.geometry, weights, shared), rows

    def _take_step(self, weights: network.Weights, state: Any, batch: Batch) -> tuple[network.Weights, Any, Any]:
        def batch_loss(weights: network.Weights) -> network.Array:
            states = network.encode(weights, self._start.geometry, batch.text)
            rows = weights["shared"][self._roles] + weights["own"]
            return loss(states, rows, batch, self._most_tools, self._most_classes)

        value, gradients = jax.value_and_grad(batch_loss)(weights)
        updates, state = self._optimiser.update(gradients, state, weights)
        return optax.apply_updates(weights, updates), state, value


def _optimiser(schedule: Schedule, weights: network.Weights) -> Any:
    def rate(name: str) -> float:
        if name.endswith("relative"):
            return 10 * schedule.head_rate
        return schedule.head_rate if name in ("own", "shape") or name.endswith("mix") else schedule.encoder_rate

    warm_up = 1 + _WARM_UP * schedule.steps
    return optax.chain(
        optax.clip_by_global_norm(2.0),
        optax.scale_by_adam(b2=0.99),
        optax.add_decayed_weights(0.01, {name: name == "own" or name.endswith("weight") for name in weights}),
        optax.stateless(lambda updates, _: {name: -rate(name) * update for name, update in updates.items()}),
        optax.scale_by_schedule(lambda step: jax.numpy.minimum((step + 1) / warm_up, 1 - step / schedule.steps)),
    )
