"""What pyproject.toml cannot say: where the data folders go."""

from setuptools import find_namespace_packages, find_packages, setup

DATA = ("assets", "levels")

setup(
    packages=find_packages(include=["game*"])
    + [f"game.{name}" for name in find_namespace_packages(include=[f"{folder}*" for folder in DATA])],
    package_dir={f"game.{folder}": folder for folder in DATA},
    package_data={"": ["*"]},
)
