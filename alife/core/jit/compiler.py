"""Makes numba compile an entry and all the kernels under it as one program.

Left to itself, numba optimises every function together with all that it calls, and turns each into machine code, so
a kernel five calls deep is compiled five times. Here a kernel is only translated, and its entry does the rest once.
"""

from collections.abc import Callable, Iterator
from typing import Any

import numba
from llvmlite import binding as llvm
from numba.core import codegen, compiler, cpu, registry, typed_passes, untyped_passes
from numba.core.compiler_machinery import PassManager

from alife.core.garbage import uncollected

OPTIONS = {"_nrt": False, "error_model": "numpy", "no_cfunc_wrapper": True}


# numba's own pipeline, less its passes for closures, `with` blocks, array expressions and parallel loops.
_PASSES = (
    untyped_passes.TranslateByteCode,
    untyped_passes.FixupArgs,
    untyped_passes.IRProcessing,
    untyped_passes.GenericRewrites,
    untyped_passes.ReconstructSSA,
    typed_passes.NopythonTypeInference,
    typed_passes.PreLowerStripPhis,
    typed_passes.IRLegalization,
    typed_passes.AnnotateTypes,
    typed_passes.NativeLowering,
    typed_passes.NoPythonBackend,
)


class _Part(codegen.JITCodeLibrary):
    """A kernel's LLVM code, as it was translated."""

    def _optimize_functions(self, module: Any) -> None:
        module.data_layout = self._codegen._data_layout

    def finalize(self) -> None:
        self._finalized = True

    def _get_module_for_linking(self) -> Any:
        return self._final_module


class _Program(codegen.JITCodeLibrary):
    """An entry, with a private copy of each kernel that it needs."""

    _optimize_functions = _Part._optimize_functions

    def finalize(self) -> None:
        self._own = {function.name for function in self.get_defined_functions()}
        needed = dict.fromkeys(_needs(self))  # numba's own functions link only once something calls them, so go last
        self._linking_libraries = sorted(needed, key=lambda library: not isinstance(library, _Part))
        super().finalize()

    def _optimize_final_module(self) -> None:
        for function in self.get_defined_functions():
            if function.name in self._own:
                function.add_function_attribute("noinline")  # `bundles.py` relies on this
            else:
                function.linkage = "internal"
        tuning = llvm.create_pipeline_tuning_options(speed_level=3)
        tuning.loop_vectorization = tuning.slp_vectorization = True
        tuning.loop_interleaving = False  # the loops are short
        builder = llvm.create_pass_builder(self._codegen._tm, tuning)
        builder.getModulePassManager().run(self._final_module, builder)


def _needs(library: Any) -> Iterator[Any]:
    for other in dict.fromkeys(library._linking_libraries):
        yield other
        if isinstance(other, _Part):
            yield from _needs(other)


class _KernelCompiler(compiler.CompilerBase):
    def define_pipelines(self) -> list[Any]:
        passes = PassManager("kernel")
        for step in _PASSES:
            passes.add_pass(step)
        passes.finalize()
        return [passes]


class EntryCompiler(_KernelCompiler):
    def compile_extra(self, function: Callable[..., Any]) -> Any:
        self.state.library = _Program(self.state.targetctx.codegen(), function.__name__)
        self.state.library.enable_object_caching()
        with uncollected():
            return super().compile_extra(function)


def translate(function: Callable[..., Any], disjoint: bool, arguments: tuple[numba.types.Type, ...]) -> Any:
    """A kernel as LLVM code, for some types of argument."""
    target, flags = registry.cpu_target, compiler.Flags()
    cpu.CPUTargetOptions.parse_as_flags(flags, {**OPTIONS, "nopython": True, "no_cpython_wrapper": True})
    flags.no_compile, flags.noalias = True, disjoint
    library = _Part(target.target_context.codegen(), function.__name__)
    return compiler.compile_extra(
        target.typing_context, target.target_context, function, arguments, None, flags, {}, library, _KernelCompiler
    )
