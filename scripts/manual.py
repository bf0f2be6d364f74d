"""MkDocs hooks: the README is the manual's first page, and the rulebook gives it a page for each game."""

from pathlib import Path
from typing import Any

from mkdocs.structure.files import File

import eldest
from eldest import rulebook


def on_config(config: Any) -> None:
    config.nav.insert(2, {"Rules": [{game.title: f"rules/{game.name}.md"} for game in eldest.catalog()]})


def on_files(files: Any, config: Any) -> None:
    readme = Path(config.config_file_path).with_name("README.md").read_text("utf-8")
    files.append(File.generated(config, "index.md", content=readme.replace("](docs/", "](")))
    for game in eldest.catalog():
        files.append(File.generated(config, f"rules/{game.name}.md", content=rulebook.markdown(game.name)))
