"""The built-in templates as Python. They are slow to compile, so building the package does it."""

from hashlib import sha256
from importlib.machinery import SourceFileLoader
from pathlib import Path
from typing import Any

from jinja2 import BytecodeCache, Environment
from jinja2.bccache import Bucket, bc_version

COMPILED = Path(__file__).with_name("compiled")
# Pelican's usual options, which are those that the theme is compiled under.
THEME_OPTIONS: dict[str, Any] = {"trim_blocks": True, "lstrip_blocks": True, "extensions": []}


def compile_templates(env: Environment, folder: Path) -> None:
    assert env.loader
    folder.mkdir(exist_ok=True)
    for name in env.list_templates():
        source, _, _ = env.loader.get_source(env, name)
        python = env.compile(source, name, raw=True)
        (folder / _file_name(env, name, source)).write_text(python, encoding="utf-8")


class Precompiled(BytecodeCache):
    """Jinja compiles whatever is not found here, such as a template that has been edited."""

    def get_bucket(
        self, environment: Environment, name: str, filename: str | None, source: str
    ) -> Bucket:
        bucket = Bucket(environment, name, "")
        file = COMPILED / _file_name(environment, name, source)
        if file.exists() and (code := SourceFileLoader(name, str(file)).get_code(name)):
            bucket.code = code.replace(co_filename=filename or name)
        return bucket

    def dump_bytecode(self, bucket: Bucket) -> None:
        """Nothing is added to an installed package."""


def _file_name(env: Environment, name: str, source: str) -> str:
    key = repr((bc_version, env.autoescape, env.trim_blocks, name, source))
    return f"t{sha256(key.encode()).hexdigest()[:16]}.py"
