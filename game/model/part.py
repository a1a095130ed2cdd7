"""The base of every rule part: a frozen record, declared like a dataclass.

`dataclass` compiles several functions for each class. With so many kinds of part, that
would be most of the time that the catalogue takes to import.
"""

from abc import ABC
from typing import ClassVar, NoReturn, Self, dataclass_transform


@dataclass_transform(frozen_default=True)
class _Record:
    _fields: ClassVar[tuple[str, ...]] = ()

    def __init_subclass__(cls) -> None:
        cls._fields = tuple(dict.fromkeys((*cls._fields, *cls.__annotations__)))

    def __init__(self, *values: object, **named: object) -> None:
        given = dict(zip(self._fields, values, strict=False), **named)
        vars(self).update(given)
        surplus = len(given) < len(values) + len(named) or given.keys() - self._fields
        if surplus or not all(hasattr(self, field) for field in self._fields):
            raise TypeError(f"{type(self).__name__} takes ({', '.join(self._fields)})")

    def but(self, **changes: object) -> Self:
        """The same, but for some fields."""
        return type(self)(**dict(zip(self._fields, self._values(), strict=True)) | changes)

    def _values(self) -> tuple[object, ...]:
        return tuple(getattr(self, field) for field in self._fields)

    def __setattr__(self, name: str, value: object) -> NoReturn:
        raise AttributeError(f"{type(self).__name__} is frozen")

    def __eq__(self, other: object) -> bool:
        return type(other) is type(self) and self._values() == other._values()

    def __hash__(self) -> int:
        return hash((type(self), self._values()))

    def __repr__(self) -> str:
        return f"{type(self).__name__}({', '.join(map(repr, self._values()))})"


class Part(_Record, ABC):
    """Annotated names are a part's fields. A name that is only assigned is a constant of its class."""
