"""The world, with the protocols that Python expects of it."""

from __future__ import annotations

import copy
from typing import Any, Self, TypeVar, overload

from . import _native
from ._api import Collider, Thing, _WorldMethods

Kind = TypeVar("Kind", bound=_native.Handle)


class World(_WorldMethods):
    """All that is simulated together. It owns its things.

    It can be pickled and copied, shared between threads, and subclassed. A notebook shows it as a picture.
    """

    __slots__ = ("__weakref__",)

    @overload
    def handle(self, handle: Kind) -> Kind: ...
    @overload
    def handle(self, handle: int) -> Thing | Collider: ...
    def handle(self, handle: _native.Handle | int) -> _native.Handle:
        """This world's handle for one from a copy of it, or for the `bits` of one."""
        return _native.handle_of_bits(self, handle.bits if isinstance(handle, _native.Handle) else handle)

    def __contains__(self, item: object) -> bool:
        return isinstance(item, Thing | Collider) and item.world is self and item.exists

    def __copy__(self) -> Self:
        twin = self._twin()
        twin._set_attributes(self._attributes())
        return twin

    def __deepcopy__(self, memo: dict[int, Any]) -> Self:
        memo[id(self)] = twin = self._twin()
        twin._set_attributes(copy.deepcopy(self._attributes(), memo))
        return twin

    def __reduce__(self) -> tuple[Any, ...]:
        # The attributes come once the world is there, since they may hold its handles.
        return type(self)._from_bytes, (self.to_bytes(),), object.__getstate__(self)

    def __repr__(self) -> str:
        kinds = ("bodies", "joints", "ropes", "softs", "crawlers")
        try:
            counts = "".join(f" {kind}={count}" for kind in kinds if (count := len(getattr(self, kind))))
            return f"<{type(self).__name__} steps={self.steps}{counts}>"
        except TypeError:
            return f"<{type(self).__name__} before __init__>"

    def _repr_svg_(self) -> str:
        return self.to_svg()

    @classmethod
    def _from_bytes(cls, saved: bytes) -> Self:
        """Pickles name this method."""
        world = cls.__new__(cls)
        World.__init__(world)
        world.restore_bytes(saved)
        return world

    def _twin(self) -> Self:
        twin = type(self).__new__(type(self))
        twin._adopt(_native.world_copy(self))
        return twin

    def _attributes(self) -> dict[str, object]:
        """Those that a subclass has added, in its `__dict__` or its slots."""
        state: Any = object.__getstate__(self)
        in_dict, in_slots = state if isinstance(state, tuple) else (state, {})
        return {**(in_dict or {}), **in_slots}

    def _set_attributes(self, attributes: dict[str, object]) -> None:
        for name, value in attributes.items():
            object.__setattr__(self, name, value)
