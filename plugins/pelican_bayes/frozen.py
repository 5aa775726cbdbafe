"""A frozen dataclass that is quick to import, for the many views and drawings."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, TypeVar, dataclass_transform, overload

T = TypeVar("T")


@overload
def frozen(cls: type[T], /) -> type[T]: ...
@overload
def frozen(*, kw_only: bool) -> Callable[[type[T]], type[T]]: ...
@dataclass_transform(frozen_default=True)
def frozen(cls: Any = None, /, *, kw_only: bool = False) -> Any:
    """Only mypy stops assignments, and there is no hash: Python compiles two methods, not six."""
    return dataclass(cls, repr=False, kw_only=kw_only)
