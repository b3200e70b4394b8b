"""Translates reads and writes of fields and array elements into LLVM code, in place of numba's general way.

It writes a tenth of the instructions, which is quicker to compile. It also tells LLVM that two different fields never
overlap, without which no loop that writes to a record can keep a value in a register, or be vectorised.
"""

from typing import Any, NamedTuple

from llvmlite import ir as llvm
from numba import types
from numba.core import cgutils, config, ir, ir_utils, lowering

_INDEX = llvm.IntType(64)
_DATA, _SHAPE = 4, 5  # places within numba's description of an array


class _Place(NamedTuple):
    pointer: Any
    holds: Any  # a numba type
    field: str | None  # None if it might be in any


class Lowering(lowering.Lower):
    def lower_expr(self, result: Any, expression: Any) -> Any:
        place = None
        if expression.op == "getattr":
            place = self._field(expression.value, expression.attr)
        elif expression.op == "getitem":
            place = self._element(expression.value, expression.index)
        elif expression.op == "static_getitem":
            place = self._element(expression.value, expression.index_var)
        if place is None:
            return super().lower_expr(result, expression)
        return self.context.cast(self.builder, self._read(place), place.holds, result)

    def lower_inst(self, statement: Any) -> None:
        place = None
        if isinstance(statement, ir.SetAttr):
            place = self._field(statement.target, statement.attr)
        elif isinstance(statement, ir.SetItem | ir.StaticSetItem):
            place = self._element(statement.target, getattr(statement, "index_var", statement.index))
        if place is None or not isinstance(place.holds, types.Number | types.Boolean):
            super().lower_inst(statement)
        else:
            name = statement.value.name
            value = self.context.cast(self.builder, self.loadvar(name), self.typeof(name), place.holds)
            data = self.context.get_value_as_data(self.builder, place.holds, value)
            self._label(self.builder.store(data, place.pointer, align=1), place)

    def _read(self, place: _Place) -> Any:
        holds, model = place.holds, self.context.data_model_manager[place.holds]
        if isinstance(holds, types.Record):
            return place.pointer
        if isinstance(holds, types.NestedArray):
            array = model.get_value_type()([None, None, holds.nitems, holds.size, None, holds.shape, holds.strides])
            return self.builder.insert_value(array, place.pointer, _DATA)
        return model.from_data(self.builder, self._label(self.builder.load(place.pointer, align=1), place))

    def _field(self, variable: Any, name: str) -> _Place | None:
        record = self.typeof(variable.name)
        if not isinstance(record, types.Record):
            return None
        holds = record.typeof(name)
        first = self.context.get_data_type(holds.dtype if isinstance(holds, types.NestedArray) else holds)
        pointer = cgutils.get_record_member(self.builder, self.loadvar(variable.name), record.offset(name), first)
        return _Place(pointer, holds, f"{name} at {record.offset(name)}")

    def _element(self, variable: Any, index: Any) -> _Place | None:
        """Where one element of an array is, or None for any other kind of subscript."""
        array, builder = self.typeof(variable.name), self.builder
        if not (isinstance(array, types.Array) and array.layout == "C" and isinstance(index, ir.Var)):
            return None
        key = self.typeof(index.name)
        kinds = list(key) if isinstance(key, types.BaseTuple) else [key]
        if len(kinds) != array.ndim or not all(isinstance(kind, types.Integer) for kind in kinds):
            return None
        described, given, offset = self.loadvar(variable.name), self.loadvar(index.name), None
        for axis, kind in enumerate(kinds):
            fixed = isinstance(array, types.NestedArray)
            length = _INDEX(array.shape[axis]) if fixed else builder.extract_value(described, [_SHAPE, axis])
            step = self._step(given if kind is key else builder.extract_value(given, axis), kind, length)
            offset = step if offset is None else builder.add(builder.mul(offset, length), step)
        pointer = builder.gep(builder.extract_value(described, _DATA), [offset], inbounds=True)
        source = ir_utils.guard(ir_utils.get_definition, self.func_ir, variable)
        return _Place(pointer, array.dtype, source.attr if getattr(source, "op", None) == "getattr" else None)

    def _step(self, index: Any, kind: Any, length: Any) -> Any:
        """One index. As in Python, a negative one counts from the end."""
        builder = self.builder
        step = self.context.cast(builder, index, kind, types.int64)
        if kind.signed:
            step = builder.select(builder.icmp_signed("<", step, _INDEX(0)), builder.add(step, length), step)
        if config.BOUNDSCHECK:
            with builder.if_then(builder.icmp_unsigned(">=", step, length), likely=False):
                self.call_conv.return_user_exc(builder, IndexError, ("index is out of bounds",))
        return step

    def _label(self, access: Any, place: _Place) -> Any:
        """Give a load or store its field as a type, for LLVM's type-based alias analysis."""
        if place.field:
            node = self.module.add_metadata
            field = node([place.field, node(["fields"]), _INDEX(0)])
            access.set_metadata("tbaa", node([field, field, _INDEX(0)]))
        return access
