"""The negative log-likelihood of the labels, under the same scores that models/compact/decode.py reads."""

from typing import Any

import jax
import jax.numpy as jnp
import numpy as np
import optax

from needle_hw.models.compact.heads import ClauseKind, FieldRow, PartRow, Role
from needle_hw.training.batches import Batch
from needle_hw.training.network import NEVER, Array

_MINOR = 0.2  # The weight of a label that changes only the reason for a refusal.
_ROLE = 0.15  # Of each word's role. A sentence has many words, and where wording ends and an aside begins is unclear.
_RIDER = 0.5  # Of whether a word is a rider, which decides between a call and a refusal.


def loss(states: Array, rows: Array, batch: Batch, most_tools: int, most_classes: int) -> Array:
    """`rows` is [row, width + 1], with each row's bias last. All products use the first one's rows for a clause."""
    states = jnp.concatenate([states, jnp.ones_like(states[..., :1])], axis=-1)
    parts, places = batch.parts, np.arange(states.shape[1])
    in_part = (places >= parts.first[..., None]) & (places < parts.end[..., None])
    in_sentence = (batch.text.sentences[:, None] == parts.sentence[..., None]) & (batch.text.positions[:, None] > 0)
    common = rows[: PartRow.NO_TOOL]
    scores = jnp.einsum("rw,btw->rbt", common, states)[:, :, None]
    summary = jax.nn.softmax(jnp.where(in_part, scores[PartRow.ATTEND], NEVER)) @ states
    summed = jnp.einsum("rw,bpw->rbp", common, summary)

    boundaries = optax.sigmoid_binary_cross_entropy(scores[PartRow.BOUNDARY], batch.boundaries[:, None] > 0)
    total = jnp.sum(boundaries * (in_part & (batch.boundaries[:, None] >= 0)))

    is_real = parts.tools > 0
    negation = optax.sigmoid_binary_cross_entropy(summed[PartRow.NEGATED], parts.negated)
    total += jnp.sum(negation * is_real * jnp.where(parts.tool > 0, 1, _MINOR))

    attention = scores[PartRow.TOOL_ATTEND] + summed[PartRow.TOOL_REACH][..., None] * ~in_part
    pooled = jax.nn.softmax(jnp.where(in_sentence, attention, NEVER)) @ states
    tools = _choose(_take(rows, parts.first_row + PartRow.NO_TOOL, most_tools), pooled, parts.tools, parts.tool)
    total += jnp.sum(tools * jnp.array([0, _MINOR, 1])[parts.tool_label])

    pooled = jax.nn.softmax(jnp.where(in_part, scores[PartRow.KIND_ATTEND], NEVER)) @ states
    kinds = pooled @ common[PartRow.REQUEST : PartRow.WORDING].T
    total += jnp.sum(optax.softmax_cross_entropy(kinds, jax.nn.one_hot(parts.kind, len(ClauseKind))))
    total += _role_loss(jnp.moveaxis(scores[PartRow.WORDING :, :, 0], 0, -1), batch.roles)

    asker = jax.nn.one_hot(batch.questions.part, in_part.shape[1])
    context = (asker @ summary, asker @ in_part > 0, asker @ in_sentence > 0)
    total += jnp.sum(_field_losses(states, rows, batch, context, most_classes) * batch.questions.weight)
    return jnp.divide(total, is_real.sum())


def _role_loss(scores: Array, roles: Any) -> Array:
    any_role = optax.softmax_cross_entropy(scores, jax.nn.one_hot(roles, len(Role)))
    odds = scores[..., Role.RIDER] - jax.nn.logsumexp(scores[..., : Role.RIDER], axis=-1)
    rider = optax.sigmoid_binary_cross_entropy(odds, roles == Role.RIDER) * (roles >= 0)
    return jnp.sum(_ROLE * any_role + _RIDER * rider)


def _take(rows: Array, first: Any, count: int) -> Array:
    return jnp.take(rows, first[..., None] + np.arange(count), axis=0, mode="clip")


def _choose(options: Array, pooled: Array, count: Any, answer: Any) -> Array:
    logits = jnp.where(np.arange(options.shape[2]) < count[..., None], (options * pooled[:, :, None]).sum(-1), NEVER)
    losses: Array = optax.softmax_cross_entropy(logits, jax.nn.one_hot(answer, options.shape[2]))
    return losses


def _field_losses(states: Array, rows: Array, batch: Batch, context: tuple[Array, ...], most_classes: int) -> Array:
    summary, in_part, in_sentence = context
    questions, length = batch.questions, states.shape[1]
    own = _take(rows, questions.first_row, FieldRow.NO_SPAN + 1)
    attend, start, end, inside = jnp.einsum("bqrw,btw->rbqt", own[:, :, FieldRow.ATTEND : FieldRow.NO_SPAN], states)
    reach = (own[:, :, FieldRow.REACH] * summary).sum(-1, keepdims=True) * ~in_part
    pooled = jax.nn.softmax(jnp.where(in_sentence, attend + reach, NEVER)) @ states
    options = _take(rows, questions.first_row + FieldRow.ABSENT, most_classes)
    classes = _choose(options, pooled, questions.classes, questions.answer) * (questions.classes > 0)

    starts_word = batch.starts_word[:, None] > 0
    ends_word = jnp.pad(starts_word[..., 1:], ((0, 0), (0, 0), (0, 1)), constant_values=True)
    inside = inside * in_sentence
    through = inside @ np.triu(np.ones((length, length), np.float32))
    opening = jnp.where(in_sentence & starts_word, start + reach / 2 - through + inside, NEVER)
    closing = jnp.where(in_sentence & ends_word, end + reach / 2 + through, NEVER)
    no_span = (own[:, :, FieldRow.NO_SPAN] * pooled).sum(-1)
    any_span = jax.nn.logsumexp(_running_logsumexp(opening) + closing, axis=-1)
    said = opening * jax.nn.one_hot(questions.first, length) + closing * jax.nn.one_hot(questions.last, length)
    right_span = jnp.where(questions.first >= 0, said.sum(-1), no_span)
    return jnp.add(classes, jnp.logaddexp(any_span, no_span) - right_span)


def _running_logsumexp(scores: Array) -> Array:
    """By doubling, which XLA's CPU backend runs faster than its own scan."""
    for power in range((scores.shape[-1] - 1).bit_length()):
        earlier = jnp.pad(scores[..., : -(1 << power)], ((0, 0), (0, 0), (1 << power, 0)), constant_values=NEVER)
        scores = jnp.logaddexp(scores, earlier)
    return scores
