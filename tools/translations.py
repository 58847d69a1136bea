"""`python -m tools.translations` extracts the game's texts, updates each .po file and compiles it."""

import ast
import tomllib
from collections.abc import Container, Iterator
from datetime import UTC, datetime
from io import BytesIO
from pathlib import Path
from typing import IO

from babel.messages import Catalog, Message
from babel.messages.extract import extract_from_file
from babel.messages.mofile import write_mo
from babel.messages.pofile import read_po, write_po

from game.paths import ASSETS
from game.words import LANGUAGES

ROOT = Path(__file__).parent.parent
LOCALE = ASSETS / "locale"
TRANSLATED = [code for code in LANGUAGES if code != "en"]
_TOUR_KEYS = {"name", "text", "lines"}
_DATED = datetime(2026, 1, 1, tzinfo=UTC)  # Babel would stamp the time, and no two runs would agree


def _errors(sources: list[Path]) -> set[str]:
    """InputError and all that descend from it: their first argument is a message."""
    bases = {
        node.name: {ast.unparse(base) for base in node.bases}
        for source in sources
        for node in ast.parse(source.read_bytes()).body
        if isinstance(node, ast.ClassDef)
    }
    errors = {"InputError"}
    while more := {name for name in bases if bases[name] & errors} - errors:
        errors |= more
    return errors


def _calls(
    file: IO[bytes], keywords: Container[str], *_options: object, **_named: object
) -> Iterator[tuple[int, str, tuple[str | None, ...], list[str]]]:
    """For Babel, whose own reader misses calls inside f-strings on Python 3.11."""
    calls = [node for node in ast.walk(ast.parse(file.read())) if isinstance(node, ast.Call)]
    for call in sorted(calls, key=lambda call: call.lineno):
        name = ast.unparse(call.func).rpartition(".")[2]
        texts = tuple(str(arg.value) if isinstance(arg, ast.Constant) else None for arg in call.args)
        if name in keywords and any(texts):
            yield call.lineno, name, texts, []
        elif name == "declare":
            yield from ((call.lineno, "N_", (text,), []) for text in _declared_texts(call))


def _declared_texts(declaration: ast.Call) -> Iterator[str]:
    """Find a table key's texts: each argument of its parts after the second, and its values' names."""
    for part in declaration.args:
        assert isinstance(part, ast.Call)
        names = [name for node in ast.walk(part) if isinstance(node, ast.Dict) for name in node.values]
        yield from (str(text.value) for text in [*part.args[2:], *names] if isinstance(text, ast.Constant))


def _tour_texts(node: object, shown: bool = False) -> Iterator[str]:
    if isinstance(node, dict):
        for key, value in node.items():
            yield from _tour_texts(value, shown or key in _TOUR_KEYS)
    elif isinstance(node, list):
        for value in node:
            yield from _tour_texts(value, shown)
    elif shown and isinstance(node, str):
        yield node


def _catalogue(code: str | None) -> Catalog:
    return Catalog(
        locale=code,
        header_comment="# Midnight 21. The translations are model-written. See docs/languages.md.",
        project="Midnight 21",
        version="1",
        msgid_bugs_address="none",
        creation_date=_DATED,
        revision_date=_DATED,
        last_translator="model-written",
        language_team="none",
        fuzzy=False,
    )


def extract() -> Catalog:
    """Every text, with the files that it comes from."""
    template, sources = _catalogue(None), sorted((ROOT / "game").rglob("*.py"), key=Path.as_posix)
    marks = dict.fromkeys({"_", "N_", "Phrase", *_errors(sources)}, (1,))
    keywords = {**marks, "ngettext": (1, 2), "pgettext": ((1, "c"), 2)}
    for source in sources:
        place = [(source.relative_to(ROOT).as_posix(), 0)]
        found = extract_from_file(_calls, source, keywords)  # type: ignore[arg-type]  # Babel mistypes it
        for _line, text, _comments, context in found:
            template.add(text, locations=place, context=context)
    for source in sorted((ASSETS / "tour").glob("*.toml")):
        for text in _tour_texts(tomllib.loads(source.read_text("utf-8"))):
            template.add(text, locations=[(f"assets/tour/{source.name}", 0)])
    return template


def po_path(code: str) -> Path:
    return LOCALE / code / "LC_MESSAGES" / "messages.po"


def read(code: str) -> Catalog:
    path = po_path(code)
    return read_po(BytesIO(path.read_bytes())) if path.exists() else _catalogue(code)


def updated(template: Catalog, code: str) -> Catalog:
    """The template's texts with the translations they have so far. Nothing is guessed."""
    old, new = read(code), _catalogue(code)
    for text in messages(template):
        known = old.get(text.id, text.context) or Message(text.id)
        fuzzy = known.fuzzy or known.id != text.id  # a changed plural
        new.add(
            text.id,
            known.string,
            text.locations,
            flags=["fuzzy"] * fuzzy,
            user_comments=known.user_comments,
            context=text.context,
        )
    return new


def messages(catalogue: Catalog) -> list[Message]:
    """Without the header."""
    return [message for message in catalogue if message.id]


def untranslated(catalogue: Catalog) -> list[Message]:
    return [m for m in messages(catalogue) if m.fuzzy or not all(forms(m.string))]


def forms(text: str | tuple[str, ...] | list[str] | None) -> list[str]:
    """A text alone, or its singular and plurals."""
    return [text] if isinstance(text, str) else list(text or [""])


def as_po(catalogue: Catalog) -> bytes:
    for message in catalogue:
        message.flags.discard("python-format")  # Babel takes "15% lower" for one
    out = BytesIO()
    write_po(out, catalogue, width=0, include_lineno=False)
    return out.getvalue()


def as_mo(catalogue: Catalog) -> bytes:
    out = BytesIO()
    write_mo(out, catalogue)
    return out.getvalue()


def main() -> None:
    template = extract()
    (LOCALE / "messages.pot").write_bytes(as_po(template))
    for code in TRANSLATED:
        catalogue, path = updated(template, code), po_path(code)
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(as_po(catalogue))
        path.with_suffix(".mo").write_bytes(as_mo(catalogue))
        print(f"{code}: {len(messages(catalogue))} texts, {len(untranslated(catalogue))} to translate")


if __name__ == "__main__":
    main()
