"""The steps of build.sh that read package metadata."""

import os
import re
import sys
import tomllib
from importlib.metadata import distributions, version
from pathlib import Path
from typing import Any

Project = tuple[Path, dict[str, Any]]


def name_of(requirement: str) -> str:
    return re.sub(r"[-_.]+", "-", re.split(r"[^\w.-]", requirement)[0]).lower()


def projects_in(source: Path) -> dict[str, Project]:
    """The Python projects of a repository by name; of two with one name, the one nearer to the root."""
    files = [file for depth in range(4) for file in sorted(source.glob("*/" * depth + "pyproject.toml"))]
    found = [(file.parent, tomllib.loads(file.read_text(encoding="utf-8"))) for file in reversed(files)]
    return {name_of(settings.get("project", {}).get("name", "")): (folder, settings) for folder, settings in found}


def dependencies_of(settings: dict[str, Any]) -> list[str]:
    hooks = settings.get("tool", {}).get("hatch", {}).get("metadata", {}).get("hooks", {})
    return [name_of(line) for table in (settings["project"], *hooks.values()) for line in table.get("dependencies", [])]


def from_source(requirement: str, source: Path) -> list[str]:
    """Requirements for a project of a repository, and for the siblings that it depends on."""
    projects = projects_in(source)
    if name_of(requirement) not in projects:
        sys.exit(f"the source has no pyproject.toml for {name_of(requirement)}")
    needed = [requirement]
    for wanted in needed:
        siblings = [name for name in dependencies_of(projects[name_of(wanted)][1]) if name in projects]
        needed.extend(name for name in siblings if name not in map(name_of, needed))
    return [f"{wanted} @ {projects[name_of(wanted)][0].resolve().as_uri()}" for wanted in needed]


def upper_bounds(package: str, release: str) -> list[str]:
    """Limits that an old release needs today, and does not declare."""
    numbers = tuple(int(number) for number in re.findall(r"\d+", release))
    # These releases import a private function that pydantic 2.14 no longer has.
    return ["pydantic<2.14"] if package == "mcp" and numbers < (1, 21, 1) else []


def requirements(package: str) -> list[str]:
    if source := os.environ.get("SDK_SOURCE"):
        return from_source(package, Path(source))
    release = os.environ["SDK_VERSION"]
    return [f"{package}=={release}", *upper_bounds(package, release)]


def record(package: str) -> None:
    installed = sorted(f"{name_of(found.name)} {found.version}\n" for found in distributions())
    Path("out/version").write_text(version(name_of(package)) + "\n", encoding="utf-8")
    Path("out/dependencies").write_text("".join(installed), encoding="utf-8")


def main() -> None:
    package, *others = Path("packages.txt").read_text(encoding="utf-8").split()
    if sys.argv[1] == "record":
        record(package)
    else:
        sys.stdout.writelines(f"{line}\n" for line in (*requirements(package), *others))


main()
