"""Rebuilds the base and its vocabulary: python -m needle_hw.training.base"""

from collections.abc import Iterator
from itertools import accumulate
from pathlib import Path
from random import Random

import click

from needle_hw.environment.loader import bundled_names, load_environment
from needle_hw.files import write_whole
from needle_hw.models.compact.choice import bundle_vocabulary
from needle_hw.models.compact.heads import plan_heads
from needle_hw.training.base.products import make_generator, practice_scripts
from needle_hw.training.batches import Sample
from needle_hw.training.fit import Fitter, Schedule
from needle_hw.training.pretrained import TINY_BERT, load_pretrained
from needle_hw.training.progress import show_progress
from needle_hw.training.scripts.assemble import assemble_script
from needle_hw.training.start import BASE_PATH, StartingEncoder

_SIZE_POWER = 0.6  # A product with ten times the phrases is heard four times as often.


def train_base(start: StartingEncoder, steps: int) -> StartingEncoder:
    # One with no phrases shows what a new product gets from a few examples, so the base must not know it.
    environments = [environment for environment in map(load_environment, bundled_names()) if environment.phrases.tools]
    scripts = [*practice_scripts(), *(assemble_script(environment).split()[0] for environment in environments)]
    weights = list(accumulate(len(script.phrasings) ** _SIZE_POWER for script in scripts))
    heads = [plan_heads(script.environment) for script in scripts]
    first_rows = accumulate((product.row_count for product in heads), initial=0)
    generators = [make_generator(script, start.lexicon) for script in scripts]
    products, random = list(zip(generators, heads, first_rows, strict=False)), Random(0)

    def samples() -> Iterator[Sample]:
        while True:
            generator, product, first_row = random.choices(products, cum_weights=weights)[0]
            yield Sample(generator.lesson(random), product, first_row)

    fitter = Fitter(start, [script.environment for script in scripts], Schedule(steps, 9e-4, rows=24), seed=0)
    with show_progress(steps) as on_step:
        fitter.fit(samples(), steps, on_step)
    return fitter.result()[0]


@click.command()
@click.option("--steps", type=click.IntRange(min=1), default=14_000, show_default=True)
@click.option("--out", type=click.Path(path_type=Path), help="Write here, and leave the bundled files as they are.")
def main(steps: int, out: Path | None) -> None:
    """Trains the shared base from the pretrained encoder, the practice products and the bundled phrases."""
    pretrained = load_pretrained(TINY_BERT, layers=2)
    base = train_base(pretrained.start(), steps)
    if out is None:
        bundle_vocabulary(base.vocabulary, pretrained.pieces)
    write_whole(out or BASE_PATH, base.quantise(base.shared_rows, b"", {"steps": steps}).to_bytes())


if __name__ == "__main__":
    main()
