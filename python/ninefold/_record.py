"""JSON objects as Python objects with typed attributes."""

from __future__ import annotations

import copy
from collections.abc import Callable
from typing import Any, ClassVar, Generic, Literal, TypeVar, overload

T = TypeVar("T")
Json = dict[str, Any]
Dtype = Literal["string", "Int64", "float64", "boolean", "object"]


class Field(Generic[T]):
    """The JSON field of the same name, converted on first use. An absent one is `default`.

    `dtype` is its type in pandas. A `rare` field is a column only where some row has it.
    """

    def __init__(
        self,
        dtype: Dtype = "object",
        convert: Callable[[Any], Any] | None = None,
        *,
        rare: bool = False,
        default: Any = None,
    ) -> None:
        self.dtype, self.convert, self.rare, self.default = dtype, convert, rare, default

    def __set_name__(self, owner: type, name: str) -> None:
        self.name = name

    @overload
    def __get__(self, record: None, owner: type) -> Field[T]: ...
    @overload
    def __get__(self, record: Record, owner: type) -> T: ...
    def __get__(self, record: Record | None, owner: type) -> Any:
        if record is None:
            return self
        value = record.__dict__[self.name] = self.read(record)
        return value

    def read(self, record: Record) -> Any:
        value = record._fields.get(self.name)
        if value is None:
            return self.default
        return self.convert(value) if self.convert else copy.deepcopy(value)


def each(convert: Callable[[Any], T]) -> Callable[[list[Any]], tuple[T, ...]]:
    return lambda values: tuple(map(convert, values))


def intervals(fields: Json) -> Json:
    """Each `[low, high]` as a tuple, at any depth."""
    return {
        name: intervals(ends) if isinstance(ends, dict) else ends and tuple(ends)
        for name, ends in fields.items()
    }


class Record:
    """An immutable value that is compared, and pickled, by its JSON."""

    _shown: ClassVar[tuple[str, ...]] = ()
    _fields: Json

    def __init__(self, fields: Json) -> None:
        self.__dict__["_fields"] = fields

    def to_dict(self) -> dict[str, Any]:
        """Its fields as the command line writes them under `--json`."""
        return copy.deepcopy(self._fields)

    @classmethod
    def _declared(cls) -> dict[str, Field[Any]]:
        members = (member for base in reversed(cls.__mro__) for member in vars(base).values())
        return {member.name: member for member in members if isinstance(member, Field)}

    def __setattr__(self, name: str, value: object) -> None:
        raise AttributeError(f"a {type(self).__name__} cannot be changed")

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, Record) or type(other) is not type(self):
            return NotImplemented
        return self._fields == other._fields

    def __hash__(self) -> int:
        return hash(frozenset(item for item in self._fields.items() if isinstance(item[1], str)))

    def __reduce__(self) -> tuple[Any, ...]:
        return type(self), (self._fields,)

    def __repr__(self) -> str:
        values = ((name, getattr(self, name)) for name in self._shown)
        shown = (f"{name}={_brief(value)}" for name, value in values if value is not None)
        return f"{type(self).__name__}({', '.join(shown)})"


def _brief(value: object) -> str:
    if isinstance(value, tuple) and value and isinstance(value[0], Record):
        return f"<{len(value)}>"
    return repr(value)
