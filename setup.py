"""What pyproject.toml cannot say: where the data folders go, and which modules are compiled."""

from pathlib import Path

from Cython.Build import cythonize
from setuptools import Extension, find_namespace_packages, find_packages, setup
from setuptools.command.build_ext import build_ext

DATA = ("assets", "levels")
DIRECTIVES = {
    "language_level": 3,
    "annotation_typing": False,
    "infer_types": True,
    "boundscheck": False,
    "wraparound": False,
    "initializedcheck": False,
    "cdivision": True,
    # Nothing pickles or inspects a kernel, and the code for both is slow to compile.
    "auto_pickle": False,
    "binding": False,
}
RUNTIME = "game._cython_runtime"
"""Cython's support code, compiled once here instead of into every kernel."""


class OptimisedBuild(build_ext):
    def run(self):
        self.parallel = self.parallel or True
        super().run()

    def build_extensions(self):
        super().build_extensions()
        built = [Path(self.get_ext_fullpath(extension.name)) for extension in self.extensions]
        # A compiled kernel cannot call one that is not, so it is all or none.
        if not all(path.exists() for path in built):
            for path in built:
                path.unlink(missing_ok=True)

    def build_extension(self, extension):
        # Nothing here is tied to the processor that builds it.
        optimised = extension.name != RUNTIME
        if self.compiler.compiler_type == "msvc":
            extension.extra_compile_args = ["/O2" if optimised else "/Od"]
        else:
            extension.extra_compile_args = ["-O3" if optimised else "-O0", "-g0"]
        super().build_extension(extension)


def kernels():
    """Every module with a .pxd beside it. Without a compiler the build goes on, and they run as plain Python."""
    modules = [header.with_suffix("") for header in sorted(Path("game").rglob("*.pxd"))]
    sources = [Extension(".".join(module.parts), [f"{module.as_posix()}.py"]) for module in modules]
    extensions = cythonize(
        [*sources, Extension(RUNTIME, [])],
        build_dir="build",
        compiler_directives=DIRECTIVES,
        shared_utility_qualified_name=RUNTIME,
    )
    for extension in extensions:
        extension.optional = True
    return extensions


setup(
    packages=find_packages(include=["game*"])
    + [f"game.{folder}" for folder in DATA]
    + [f"game.{folder}.{name}" for folder in DATA for name in find_namespace_packages(folder)],
    package_dir={f"game.{folder}": folder for folder in DATA},
    package_data={"": ["*"]},
    exclude_package_data={"": ["*.so", "*.pyd"]},
    ext_modules=kernels(),
    cmdclass={"build_ext": OptimisedBuild},
)
