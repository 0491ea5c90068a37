"""environment.toml: every runtime setting, and the gates."""

import tomllib
from collections.abc import Iterator
from pathlib import Path
from typing import Any, Literal

from pydantic import (
    BaseModel,
    ConfigDict,
    Field,
    ValidationInfo,
    ValidatorFunctionWrapHandler,
    field_validator,
    model_validator,
)

from needle_hw.environment.remedies import plain_name, suggest
from needle_hw.errors import InputError
from needle_hw.files import paste_remedy, read_text, validate


class Section(BaseModel):
    """A misspelt key is an error, not a setting that silently does nothing."""

    model_config = ConfigDict(extra="forbid", frozen=True)

    @model_validator(mode="before")
    @classmethod
    def _check_keys(cls, data: Any) -> Any:
        keys = [field.alias or name for name, field in cls.model_fields.items()]
        if not isinstance(data, dict | cls):
            raise ValueError(f"expected keys ({', '.join(keys)}), not {data!r:.60}")
        for key in data if isinstance(data, dict) else ():
            if key not in keys:
                raise ValueError(f"unknown key {key!r}. {suggest(str(key), keys)}")
        return data

    @field_validator("*", mode="wrap")
    @classmethod
    def _refuse_truth_as_number(cls, given: Any, validator: ValidatorFunctionWrapHandler) -> Any:
        value = validator(given)
        if isinstance(given, bool) and not isinstance(value, bool):
            raise ValueError(f"{str(given).lower()} is no number. Write one, or leave the key out")
        return value


class Runtime(Section):
    min_confidence: float = Field(default=0.5, ge=0, le=1)
    deadline_ms: int | None = Field(default=None, ge=1, le=3_600_000)  # None: the model's own default.


class Limits(Section):
    """Bounds for what a schema leaves unbounded."""

    string_length: int = Field(default=256, ge=1, le=4096)
    array_items: int = Field(default=16, ge=1, le=65_535)
    integer_digits: int = Field(default=12, ge=1, le=12)


class Needle(Section):
    reasoning: bool = True
    reasoning_cap: int = Field(default=256, ge=0, le=4096)
    kv_bits: Literal[8, 32] = 8
    window: int | None = Field(default=None, ge=1, le=8192)  # None: 256, or the file's own if that is shorter.
    strict_validation: bool = True
    retrieval: bool = True
    confidence: bool | None = None  # None: only where the head suits the weights.
    embeddings: bool | None = None  # None: where the head displaces none of the cached prefix.


class Gate(Section):
    min_passed: float = Field(default=0.9, ge=0, le=1)
    min_calls_passed: float = Field(default=0.8, ge=0, le=1)
    max_wrong_calls: float = Field(default=0.02, ge=0, le=1)
    max_critical_failures: int | None = Field(default=0, ge=0)  # None: any number.
    max_crashes: int = Field(default=0, ge=0)
    max_errors: int = Field(default=0, ge=0)  # Other than crashes.

    @field_validator("max_critical_failures", mode="before")
    @classmethod
    def _read_any(cls, limit: Any) -> Any:
        if isinstance(limit, str) and not limit.isdigit() and limit != "any":
            raise ValueError(f'{limit!r:.60} is no count. Write a whole number, or "any"')
        return None if limit == "any" else limit


class Tolerances(Section):
    """How far above a baseline each cost may grow, as a fraction."""

    instructions: float = Field(default=0.05, ge=0)
    device_ms: float = Field(default=0.1, ge=0)
    flash: float = Field(default=0.02, ge=0)
    ram: float = Field(default=0.02, ge=0)


class FieldSettings(Section):
    """Overrides for what is otherwise derived from the schemas and phrases."""

    evidence: bool | None = None
    aliases: dict[str, list[str]] = Field(default_factory=dict)
    unit: str | None = None
    future: bool | None = None
    absolute: bool | None = None
    type: Literal["plain", "time", "date", "date-time", "duration", "delay", "level", "step", "amount"] | None = None
    form: str | None = None  # How a time, date or duration is written, in strftime codes.
    levels: dict[str, float] = Field(default_factory=dict)  # Named levels, such as simmer = 2.


class ToolSettings(Section):
    confirm: bool = False
    min_confidence: float | None = Field(default=None, ge=0, le=1)  # None: that of [runtime].


class Lint(Section):
    accept: dict[str, str] = Field(default_factory=dict)  # "code" or "code subject", and the reason.


class Settings(Section):
    version: Literal[1] = 1
    c_prefix: str | None = Field(default=None, pattern=r"^[a-z][a-z0-9]*(_[a-z0-9]+)*$")  # By default, the folder's.
    runtime: Runtime = Field(default_factory=Runtime)
    limits: Limits = Field(default_factory=Limits)
    needle: Needle = Field(default_factory=Needle)
    gate: Gate = Field(default_factory=Gate)
    gates: dict[str, Gate] = Field(default_factory=dict)  # By suite. What an entry leaves out is as in `gate`.
    tolerances: Tolerances = Field(default_factory=Tolerances)
    fields: dict[str, FieldSettings] = Field(default_factory=dict)  # By "tool.field", or "field" for every tool.
    tools: dict[str, ToolSettings] = Field(default_factory=dict)
    lint: Lint = Field(default_factory=Lint)

    def gate_for(self, suite: str) -> Gate:
        return next((gate for name, gate in self.gates.items() if plain_name(name) == plain_name(suite)), self.gate)

    @field_validator("gates")
    @classmethod
    def _complete_gates(cls, gates: dict[str, Gate], info: ValidationInfo) -> dict[str, Gate]:
        names = [plain_name(suite) for suite in gates]
        if twice := [suite for suite in gates if names.count(plain_name(suite)) > 1]:
            raise ValueError(f"{twice[0]!r} and {twice[1]!r} name one suite. Keep one")
        base = info.data.get("gate", Gate())
        return {suite: base.model_copy(update=gate.model_dump(exclude_unset=True)) for suite, gate in gates.items()}

    @field_validator("fields", "tools", mode="before")
    @classmethod
    def _join_dotted_names(cls, entries: Any) -> Any:
        """TOML reads [fields.tool.field] or [tools.lights.set] as one table inside another."""
        return dict(_field_entries(entries, "")) if isinstance(entries, dict) else entries


def _field_entries(table: dict[str, Any], owner: str) -> Iterator[tuple[str, Any]]:
    for name, entry in table.items():
        inner = {key: value for key, value in entry.items() if _is_entry(key, value)} if isinstance(entry, dict) else {}
        yield from _field_entries(inner, f"{owner}{name}.")
        if not inner or len(inner) < len(entry):
            yield owner + name, {key: entry[key] for key in entry if key not in inner} if inner else entry


def _is_entry(key: str, value: Any) -> bool:
    return (
        isinstance(value, dict)
        and key not in ("aliases", "levels")
        and not any(isinstance(item, list) for item in value.values())
    )


def read_settings(path: Path) -> Settings:
    return validate(Settings, read_toml(path), path)


def read_toml(path: Path) -> dict[str, Any]:
    text = read_text(path)
    try:
        return tomllib.loads(text)
    except tomllib.TOMLDecodeError as error:
        is_repeat = any(word in str(error) for word in ("twice", "overwrite"))
        remedy = "Give each key and table once." if is_repeat else "Text takes quotes; true and false are lower case."
        raise InputError(f"{path}: not valid TOML: {error}. {paste_remedy(text) or remedy}") from None
    except RecursionError:
        raise InputError(f"{path} nests too deeply. Flatten it.") from None
