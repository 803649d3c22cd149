"""Compiles the engine with mypyc: all of it or, with no C compiler, none of it."""

import os
import re
import sys
import sysconfig
import tempfile
from pathlib import Path

from setuptools import Distribution, Extension, setup
from setuptools.command.build_ext import build_ext
from setuptools.command.build_py import build_py
from setuptools.errors import BaseError, CCompilerError

PACKAGE = Path("src/ludoteca")
# Declarations, words and art gain nothing by compiling, and stay as they are. A game's `rules`
# and `ai` are each a file in a small game, and a folder in a large one.
COMPILED = (
    *("primitives", "core/state", "core/observation", "engine"),
    *("games/*/rules", "games/*/ai", "games/*/observation", "games/*/recall"),
)
UNOPTIMISED = b"""\
#if defined(__clang__)
__attribute__((optnone, noinline))
#elif defined(__GNUC__)
__attribute__((optimize("O0")))
#endif
"""


def compiled_sources() -> list[str]:
    patterns = [f"{place}{ending}" for place in COMPILED for ending in (".py", "/**/[!_]*.py")]
    return sorted(path.as_posix() for pattern in patterns for path in PACKAGE.glob(pattern))


def compiler_works() -> bool:
    with tempfile.TemporaryDirectory() as folder:
        source = Path(folder, "probe.c")
        source.write_text("#include <Python.h>\nPyMODINIT_FUNC PyInit_probe(void) { return 0; }\n")
        command = build_ext(Distribution({"ext_modules": [Extension("probe", [str(source)])]}))
        command.build_lib = command.build_temp = folder
        try:
            command.ensure_finalized()
            command.run()
        except (BaseError, CCompilerError, OSError):
            return False
    return True


def wants_compiling() -> bool:
    # An extension beside its source would hide every later edit to it.
    in_place = {"editable_wheel", "develop", "--inplace", "-i"} & set(sys.argv)
    building = {"bdist_wheel", "build", "build_ext", "install"} & set(sys.argv)
    if in_place or not building or os.environ.get("LUDOTECA_COMPILE") == "0":
        return False
    if sys.implementation.name != "cpython" or not compiler_works():
        print(
            "ludoteca: no C compiler for Python; building the interpreted engine", file=sys.stderr
        )
        return False
    return True


def with_hints(source: Path) -> str:
    """Tells the compiler that an index is nearly always in range, which gains about 7%.

    It is also told not to optimise the modules' bodies. They run once, and are a third of the C.
    """
    code = source.read_bytes()
    hinted = re.sub(rb"= (\(uint64_t\)\w+ < \(uint64_t\)\w+);", rb"= likely(\1);", code)
    hinted = re.sub(rb"(?m)^char \w+__top_level__\(void\) \{", UNOPTIMISED + rb"\g<0>", hinted)
    if hinted == code:
        return str(source)
    copy = source.with_suffix(".hinted.c")
    # Writing it again would have it compiled again.
    if not copy.exists() or copy.read_bytes() != hinted:
        copy.write_bytes(hinted)
    return str(copy)


def translated(folder: str) -> list[Extension]:
    """Writes the engine as C. The editions for other platforms compile that themselves."""
    from mypyc.build import mypycify

    modules = mypycify(
        [
            "--config-file=",
            "--follow-imports=silent",
            f"--cache-dir={folder}/mypy",
            *compiled_sources(),
        ],
        target_dir=folder,
        group_name="ludoteca._engine",
        debug_level="0",
        opt_level=os.environ.get("LUDOTECA_OPTIMISE", "3"),
    )
    for module in modules:
        module.sources = [with_hints(Path(source)) for source in module.sources]
    return modules


def extensions() -> list[Extension]:
    if not wants_compiling():
        return []
    modules = translated("build")
    if "gcc" in str(sysconfig.get_config_var("CC")) or sys.platform == "darwin":
        for module in modules:
            # Fused arithmetic would round differently from the interpreter. Hidden symbols let
            # the compiler inline the engine's small functions.
            flags = ["-ffp-contract=off", "-fvisibility=hidden", "-g0"]
            # mypyc's checks make even the smallest functions look too large to inline.
            flags += [] if sys.platform == "darwin" else ["--param=max-inline-insns-auto=200"]
            module.extra_compile_args = [*module.extra_compile_args, *flags]
    return modules


class FreshBuildPy(build_py):
    """Keeps what an earlier build left, such as a deleted module, out of the wheel."""

    def run(self) -> None:
        built = Path(self.build_lib, "ludoteca")
        extension_files = {
            Path(path) for path in self.get_finalized_command("build_ext").get_outputs()
        }
        for path in built.rglob("*"):
            if path.is_file() and path not in extension_files:
                path.unlink()
        super().run()


if __name__ == "__main__":
    setup(ext_modules=extensions(), cmdclass={"build_py": FreshBuildPy})
