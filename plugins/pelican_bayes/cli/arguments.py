"""Files that are named where a scenario is wanted, but are plainly something else."""

from pathlib import Path

from pelican_bayes.scenario.mistakes import Refusal

_POSTS = (".md", ".markdown", ".mkd", ".mdown")
NAME_ITS_SCENARIO = 'Name the .yaml file that its "Scenario:" line names.'
_NOT_SCENARIOS = {
    _POSTS: f"this is a post, not a scenario. {NAME_ITS_SCENARIO}",
    (".rst", ".html", ".htm"): "this is a post or a page, not a scenario. Name a .yaml file.",
    (".csv", ".tsv", ".xls", ".xlsx", ".ods"): (
        'this is a table, not a scenario. Name the .yaml file that has it under "counts".'
    ),
    (".py",): "this is not a scenario. Name a .yaml file, and put settings after --settings.",
}


def scenario(typed: str) -> Path:
    path = Path(typed)
    for suffixes, message in _NOT_SCENARIOS.items():
        if path.suffix.lower() in suffixes and path.is_file():
            raise Refusal(f"{path}: {message}")
    return path


def is_post(path: Path) -> bool:
    return path.suffix.lower() in _POSTS and path.is_file()


def scenario_or_post(typed: str) -> Path:
    return Path(typed) if is_post(Path(typed)) else scenario(typed)
