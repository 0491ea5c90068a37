"""Trains one product's compact model."""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, replace
from random import Random

from needle_hw.environment.cases import Case
from needle_hw.environment.environment import Environment
from needle_hw.environment.fields import Kind
from needle_hw.models.compact.decode import NO_TOOL
from needle_hw.models.compact.file import CompactModel
from needle_hw.models.compact.heads import Heads, describe_shape, plan_heads
from needle_hw.training.base.products import make_generator
from needle_hw.training.batches import Sample
from needle_hw.training.fit import Fitter, Schedule
from needle_hw.training.judge import calibrate, judge
from needle_hw.training.pretrained import MINILM, load_pretrained
from needle_hw.training.scripts.assemble import with_homophones
from needle_hw.training.sizes import Size, fit_to_size, product_bytes
from needle_hw.training.speech.generator import Generator
from needle_hw.training.speech.script import SpeechScript
from needle_hw.training.speech.utterance import Utterance
from needle_hw.training.start import StartingEncoder, read_base

_HELD_OUT_SENTENCES = 1500
_VOCABULARY_SENTENCES = 12_000
_BEFORE_SCORING = 0.7  # The share of the steps that leaves the held-out phrasings out. The rest learns them too.
_ENCODER_RATES = {"tiny": 1e-3, "small": 7e-4, "large": 2e-4}
_NOISE = {"tiny": 0.15, "small": 0.2, "large": 0.3}  # Less where the vocabulary's compression has blurred it already.


@dataclass(frozen=True)
class Exam:
    """The model before it learnt the held-out phrasings, and sentences made from those."""

    model: CompactModel
    cases: list[Case]
    phrasings: Counter[str]  # By tool. With none, the sentences are fresh ones from the phrasings that it did learn.


@dataclass(frozen=True)
class Trained:
    model: CompactModel
    exam: Exam


def default_steps(script: SpeechScript, size: Size = "small") -> int:
    """Grows with the tools and the data. A tiny model also has to recover from being cut down."""
    count = len(script.phrasings)
    steps = 1000 + 200 * len(script.environment.tools) + round(max(50 * count**0.5, 0.75 * count))
    return min(steps * 3 // 2 if size == "tiny" else steps, 12_000)


def train_model(
    script: SpeechScript,
    size: Size = "small",
    seed: int = 0,
    steps: int | None = None,
    on_step: Callable[[float], None] = lambda _: None,
    start: StartingEncoder | None = None,
) -> Trained:
    """`start` replaces the encoder that `size` would pick."""
    environment, random = script.environment, Random(seed)
    start = start or (load_pretrained(MINILM, layers=2).start() if size == "large" else read_base())
    schedule = Schedule(steps or default_steps(script, size), _ENCODER_RATES[size], noise=_NOISE[size])
    kept, held_out = script.split()
    phrasings = Counter(environment.tools[one.tool].name for one in held_out.phrasings if one.tool != NO_TOOL)
    whole, early = make_generator(script.catching_up(), start.lexicon), make_generator(kept, start.lexicon)
    examiner = make_generator(held_out, start.lexicon) if phrasings else early
    heads = replace(plan_heads(environment), answering=whole.answering)
    texts = [whole.generate(random).text for _ in range(min(_VOCABULARY_SENTENCES, 10 * schedule.steps))]
    learned = with_homophones(script)
    start = fit_to_size(start, size, texts, heads.row_count, product_bytes(environment, learned))
    fitter = Fitter(start, [environment], schedule, seed)

    def samples(generator: Generator) -> Iterator[Sample]:
        while True:
            yield Sample(generator.lesson(random), heads)

    metadata: dict[str, object] = {
        "shape": describe_shape(environment),
        "learned": {key: found.model_dump() for key, found in learned.items()},
        "training": {"size": size, "seed": seed, "steps": schedule.steps},
    }
    early_steps = round(_BEFORE_SCORING * schedule.steps)
    fitter.fit(samples(early), early_steps, on_step)
    sentences = [examiner.generate(random) for _ in range(min(_HELD_OUT_SENTENCES, 50 + schedule.steps))]
    heads = replace(heads, calibration=calibrate(judge(_quantise(fitter, heads, {}), environment, sentences), script))
    exam = Exam(_quantise(fitter, heads, metadata), list(_as_cases(sentences, environment)), phrasings)
    fitter.fit(samples(whole), schedule.steps - early_steps, on_step)
    return Trained(_quantise(fitter, heads, metadata), exam)


def _as_cases(sentences: Iterable[Utterance], environment: Environment) -> Iterator[Case]:
    """Leaves out those whose calls only the engine can work out: an item of a list, or an address spelled out."""
    for sentence in sentences:
        slots = [slot for request in sentence.requests for slot in request.slots]
        is_spelled = any(slot.is_text and not slot.is_prose for slot in slots)
        if not is_spelled and not any(slot.field.kind is Kind.ITEM for slot in slots):
            calls = sentence.answers(environment.tools, environment.fields)
            yield Case(query=sentence.text, calls=calls, category="generated", now=sentence.now)


def _quantise(fitter: Fitter, heads: Heads, metadata: dict[str, object]) -> CompactModel:
    encoder, rows = fitter.result()
    return encoder.quantise(rows, heads.to_bytes(), metadata)
