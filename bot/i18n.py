"""Every string that a person reads passes through here."""

from contextvars import ContextVar
from functools import cache
from gettext import NullTranslations, translation
from pathlib import Path
from typing import Any

ENGLISH = "en"
_FOLDER = Path(__file__).with_name("catalogues")
# By Discord's locale codes.
LANGUAGES = (ENGLISH, *sorted(path.parts[-3] for path in _FOLDER.glob("*/*/wilddie.mo")))
_UNTRANSLATED = NullTranslations()
_current: ContextVar[NullTranslations] = ContextVar("language", default=_UNTRANSLATED)


@cache
def catalogue(language: str) -> NullTranslations:
    if language == ENGLISH or language not in LANGUAGES:
        return _UNTRANSLATED
    return translation("wilddie", _FOLDER, [language])


def speak(language: str) -> None:
    """For the rest of this task."""
    _current.set(catalogue(language))


class speaking:
    """For a `with` block. Every reply enters several, and a generator would cost thrice as much."""

    def __init__(self, language: str) -> None:
        self._catalogue = catalogue(language)

    def __enter__(self) -> None:
        self._token = _current.set(self._catalogue)

    def __exit__(self, *error: object) -> None:
        _current.reset(self._token)


def _(message: str) -> str:
    # The empty string is the key of a catalogue's header.
    return _current.get().gettext(message) if message else ""


def pgettext(context: str, message: str) -> str:
    return _current.get().pgettext(context, message)


def ngettext(singular: str, plural: str, count: int) -> str:
    return _current.get().ngettext(singular, plural, count)


def N_(message: str) -> str:
    """Marks a string that is translated later, where it is shown."""
    return message


def own_name(language: str) -> str:
    with speaking(language):
        return pgettext("this language's own name", "English")


def localise(node: dict[str, Any]) -> dict[str, Any]:
    """Adds every language to a command as Discord takes it. Names that are typed stay English."""
    field = "description" if node.get("description") else "name"
    texts = {language: catalogue(language).gettext(node[field]) for language in LANGUAGES[1:]}
    node[f"{field}_localizations"] = texts
    for child in (*node.get("options", ()), *node.get("choices", ())):
        localise(child)
    return node
