"""Hands kernels a set of arrays as one pointer.

numba would look at each array's type on every call, and pass seven words for it. That took longer than a small
world's whole tick.
"""

from functools import cache
from inspect import get_annotations
from typing import Any, ClassVar, Self

import numba
import numpy as np
from numba import extending, types
from numba.core import cgutils
from numba.core.typing import templates

from alife.core.records import held_by


class Bundle:
    """A subclass annotates its arrays. Each keeps the type and dimensions that it has in the first instance."""

    names: ClassVar[tuple[str, ...]]
    _sorts: ClassVar[list[tuple[np.dtype, int]]]
    _numba_type_: ClassVar["_Reference"]

    def __init_subclass__(cls) -> None:
        cls.names = tuple(get_annotations(cls))

    def __init__(self, **arrays: Any) -> None:
        cls, members = type(self), [arrays[name] for name in self.names]
        sorts = [(array.dtype, array.ndim) for array in members]
        if "_sorts" not in vars(cls):
            cls._sorts = sorts
            cls._numba_type_ = _Reference(cls.names, types.Tuple([types.Array(_typeof(d), n, "C") for d, n in sorts]))
        if sorts != cls._sorts or not all(array.flags.c_contiguous for array in members):
            raise TypeError(f"these are not the sorts of array that a {cls.__name__} holds")
        words = np.array([word for array in members for word in _as_numba_holds(array)], np.int64)
        vars(self).update(arrays, _words=words, _address=words.ctypes.data)

    def __setattr__(self, name: str, value: Any) -> None:
        raise AttributeError(f"kernels would not see a new {name}: use `replaced`")

    def __reduce__(self) -> Any:
        raise TypeError("a bundle holds addresses, and so cannot be copied")

    def replaced(self, **arrays: Any) -> Self:
        return type(self)(**{name: getattr(self, name) for name in self.names} | arrays)


def _as_numba_holds(array: Any) -> tuple[int, ...]:
    return 0, 0, array.size, array.itemsize, array.ctypes.data, *array.shape, *array.strides


def _typeof(dtype: Any) -> Any:
    if dtype.subdtype:
        return types.NestedArray(_typeof(dtype.base), dtype.shape)
    return _row_type(dtype.type, dtype) if dtype.names else numba.from_dtype(dtype)


@cache
def _row_type(row: type, dtype: Any) -> "_Row":
    held = {name: types.Array(_typeof(inner), 1, "C") for name, inner in held_by(dtype).items()}
    fields = [
        (name, {"type": held[name] if name in held else _typeof(dtype[name]), "offset": dtype.fields[name][1]})
        for name in dtype.names
    ]
    return _Row(fields, dtype.itemsize, True)


class _Row(types.Record):
    """A record whose growing fields are arrays, which no numpy type can say."""

    @property
    def dtype(self) -> np.dtype:
        return np.dtype(f"V{self.size}")


extending.register_model(_Row)(extending.models.RecordModel)


class _Reference(types.Type):
    def __init__(self, names: tuple[str, ...], members: Any) -> None:
        self.names, self.members = names, members
        super().__init__(f"reference({names}, {members})")

    @property
    def mangling_args(self) -> tuple[str, tuple[int]]:
        return "reference", (self._code,)


@extending.register_model(_Reference)
class _Pointer(extending.models.PrimitiveModel):
    def __init__(self, models: Any, reference: _Reference) -> None:
        super().__init__(models, reference, models[reference.members].get_value_type().as_pointer())


@extending.unbox(_Reference)
def _point_at(reference: _Reference, bundle: Any, call: Any) -> Any:
    number = call.pyapi.object_getattr_string(bundle, "_address")
    address = call.pyapi.long_as_voidptr(number)
    call.pyapi.decref(number)
    return extending.NativeValue(call.builder.bitcast(address, call.context.get_value_type(reference)))


@templates.infer_getattr
class _Members(templates.AttributeTemplate):
    key = _Reference

    def generic_resolve(self, reference: _Reference, name: str) -> Any:
        return reference.members[reference.names.index(name)] if name in reference.names else None


@extending.lower_getattr_generic(_Reference)
def _member(context: Any, builder: Any, reference: _Reference, pointer: Any, name: str) -> Any:
    member = builder.load(cgutils.gep_inbounds(builder, pointer, 0, reference.names.index(name)))
    member.set_metadata("invariant.load", builder.module.add_metadata([]))  # no write to an array can move an array
    return member
