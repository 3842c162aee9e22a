"""Build the package from the values in settings.ini."""

from configparser import ConfigParser
from pathlib import Path

from setuptools import find_packages, setup

parser = ConfigParser()
parser.read("settings.ini")
settings = parser["DEFAULT"]

setup(
    name=settings["dist_name"],
    version=settings["version"],
    description=settings["description"],
    long_description=Path("README.md").read_text(),
    long_description_content_type="text/markdown",
    author=settings["author"],
    license=settings["license"],
    keywords=settings["keywords"],
    python_requires=f">={settings['min_python']}",
    packages=find_packages(include=[settings["lib_path"], f"{settings['lib_path']}.*"]),
    package_data={"": ["py.typed"], "xmlc.serve": ["page/*"]},
    install_requires=settings["requirements"].split(),
    extras_require={
        key.removesuffix("_requirements"): value.split()
        for key, value in settings.items()
        if key.endswith("_requirements")
    },
    entry_points={"console_scripts": settings["console_scripts"].split()},
)
