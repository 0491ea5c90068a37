"""Speaks a suite with synthetic voices, and writes what two small recognisers hear as another suite.

    python -m benchmarks.speech acceptance spoken smart_home wearable
    python -m benchmarks.speech development spoken_development smart_home --cases 10

It needs the `speech` extra, and fetches the models from Hugging Face.
It prints no query, so a held-out suite stays unseen.
"""

import argparse
import json
import random
import re
from collections.abc import Callable, Sequence
from functools import cache
from pathlib import Path
from typing import Any

from needle_hw.environment.cases import Case, read_cases
from needle_hw.environment.loader import load_environment

ENVIRONMENTS = Path(__file__).parents[1] / "environments"
VOICES = ("en_US-ljspeech-medium", "en_US-john-medium", "en_GB-cori-high")
RECOGNISERS = ("openai/whisper-tiny", "facebook/wav2vec2-base-960h")
SAMPLE_RATE = 16_000
BATCH = 4  # wav2vec2-base takes no attention mask, so a batch holds only a few clips of like length.
PUNCTUATION = " .,;:!?\"'"

Pronounce = Callable[[str], str]


@cache
def load_voice(name: str) -> Any:
    import onnxruntime
    from huggingface_hub import hf_hub_download
    from piper import PiperConfig, PiperVoice

    path = f"en/{name.replace('-', '/')}/{name}.onnx"
    model, config = (hf_hub_download("rhasspy/piper-voices", file) for file in (path, f"{path}.json"))
    onnxruntime.set_seed(0)
    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads = 1
    session = onnxruntime.InferenceSession(model, options)
    return PiperVoice(session, PiperConfig.from_dict(json.loads(Path(config).read_bytes())))


@cache
def load_recogniser(name: str) -> Any:
    import torch
    from transformers import AutoModelForCTC, AutoModelForSpeechSeq2Seq, AutoProcessor

    torch.set_num_threads(1)
    model = (AutoModelForSpeechSeq2Seq if "whisper" in name else AutoModelForCTC).from_pretrained(name)
    return AutoProcessor.from_pretrained(name), model.requires_grad_(False)


def speak(text: str, voice: str) -> Any:
    import numpy
    from scipy.signal import resample_poly

    chunks = list(load_voice(voice).synthesize(text))
    samples = numpy.concatenate([chunk.audio_float_array for chunk in chunks])
    # A recording starts before its first word, and recognisers lose that word if it does not.
    return numpy.pad(resample_poly(samples, SAMPLE_RATE, chunks[0].sample_rate), SAMPLE_RATE // 10)


def transcribe(clips: Sequence[Any], recogniser: str) -> list[str]:
    processor, model = load_recogniser(recogniser)
    by_length = sorted(range(len(clips)), key=lambda index: len(clips[index]))
    heard: dict[int, str] = {}
    for start in range(0, len(clips), BATCH):
        batch = by_length[start : start + BATCH]
        audio = {"audio": [clips[index] for index in batch], "sampling_rate": SAMPLE_RATE, "return_tensors": "pt"}
        if "whisper" in recogniser:
            tokens = model.generate(**processor(**audio), language="en", max_new_tokens=60)
            texts = processor.batch_decode(tokens, skip_special_tokens=True)
        else:
            texts = processor.batch_decode(model(**processor(**audio, padding=True)).logits.argmax(-1))
        heard.update(zip(batch, texts, strict=True))
    return [heard[index].strip() for index in range(len(clips))]


def phonemes(word: str) -> str:
    sounds = "".join(sound for sentence in load_voice(VOICES[0]).phonemize(word.lower()) for sound in sentence)
    return re.sub(r"[\Wˈˌː]", "", sounds)  # Without the marks of stress and length.


def find_span(value: str, text: str) -> re.Match[str] | None:
    return re.search(rf"(?<![\w']){re.escape(value)}(?!'?\w)", text, re.IGNORECASE)


def heard_span(value: str, said: str, heard: str, pronounce: Pronounce = phonemes) -> str:
    """The transcript's words for a span of the query. Sounds are aligned, since "7" and "seven" share no letter."""
    from rapidfuzz.distance import Levenshtein

    span = find_span(value, said)
    if not span or find_span(value, heard):
        return value
    parts = said[: span.start()], span[0], said[span.end() :]
    before, inside, after = ("".join(map(pronounce, part.split())) for part in parts)
    words = heard.split()
    sounds = [pronounce(word) for word in words]
    origins = [
        edit.src_start + (edit.src_end - edit.src_start) * (step + 0.5) / (edit.dest_end - edit.dest_start)
        for edit in Levenshtein.opcodes(before + inside + after, "".join(sounds))
        for step in range(edit.dest_end - edit.dest_start)
    ]
    is_inside = iter(len(before) <= origin <= len(before + inside) for origin in origins)
    kept = [index for index, word in enumerate(sounds) if 2 * sum(next(is_inside) for _ in word) > len(word)]
    return trimmed(" ".join(words[kept[0] : kept[-1] + 1])) if kept else value


def trimmed(span: str) -> str:
    """Without the punctuation at its ends. The last point of "6 p.m." is a part of the word."""
    bare = span.strip(PUNCTUATION)
    return f"{bare}." if re.search(r"\b[a-z]\.[a-z]$", bare, re.IGNORECASE) and f"{bare}." in span else bare


def heard_value(value: Any, schema: dict[str, Any], said: str, heard: str) -> Any:
    """Free text follows the transcript. A phone number or an address may change only its separators."""
    if not isinstance(value, str) or "enum" in schema:
        return value
    span = heard_span(value, said, heard)
    if "format" in schema or len(span) > schema.get("maxLength", len(span)):
        return value
    if "pattern" in schema:
        is_same = re.sub(r"\W", "", span) == re.sub(r"\W", "", value)
        return span if is_same and re.search(schema["pattern"], span) else value
    return span


def heard_case(case: Case, heard: str, schemas: dict[str, Any]) -> dict[str, Any]:
    record = case.model_dump(mode="json", exclude_defaults=True)
    for call in record["calls"]:
        call["arguments"] = {
            field: heard_value(value, schemas[call["name"]][field], case.query, heard)
            for field, value in call.get("arguments", {}).items()
        }
    return {"query": heard} | {key: value for key, value in record.items() if key != "query"} | {"said": case.query}


def sample(cases: Sequence[Case], count: int) -> list[Case]:
    """Even steps through the cases, sorted by category, keep the mix of categories."""
    ordered = sorted(random.Random(0).sample(cases, len(cases)), key=lambda case: case.category)
    return [ordered[(2 * step + 1) * len(cases) // (2 * count)] for step in range(count)]


def write_spoken_suite(name: str, source: str, target: str, count: int | None) -> None:
    folder = ENVIRONMENTS / name / "cases"
    schemas = {tool.name: tool.parameters.get("properties", {}) for tool in load_environment(name).tools}
    cases = read_cases(folder / f"{source}.jsonl")
    if count and count < len(cases):
        cases = sample(cases, count)
    voices = [VOICES[index % len(VOICES)] for index in range(len(cases))]
    clips = [speak(case.query, voice) for case, voice in zip(cases, voices, strict=True)]
    records = [
        heard_case(case, heard, schemas) | {"voice": voice, "recogniser": recogniser}
        for recogniser in RECOGNISERS
        for case, voice, heard in zip(cases, voices, transcribe(clips, recogniser), strict=True)
    ]
    lines = (json.dumps(record, ensure_ascii=False) + "\n" for record in records)
    (folder / f"{target}.jsonl").write_text("".join(lines), encoding="utf-8")
    print(f"{name}: {len(records)} cases in {target}.jsonl", flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("source", help="the suite to speak")
    parser.add_argument("target", help="the suite to write")
    parser.add_argument("environments", nargs="+", help="bundled names")
    parser.add_argument("--cases", type=int, help="speak only this many, in the same mix of categories")
    options = parser.parse_args()
    for name in options.environments:
        write_spoken_suite(name, options.source, options.target, options.cases)


if __name__ == "__main__":
    main()
