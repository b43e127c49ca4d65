"""An action's private working copy of stored state.

State is JSON documents in named folders. A document is decoded when it is first touched, and
changed in place; what the action changed is found afterwards by encoding it again.
"""

from bisect import bisect_left, insort
from collections.abc import Callable, Iterable, Mapping
from functools import cache
from typing import Any, ClassVar, Generic, TypeVar

from msgspec import Struct, convert, json

# A document that holds only defaults is not stored.
_BLANK = "{}"
# Sorts after whatever a key may go on with.
_LAST = "\U0010ffff" * 2
# A stored `float` would read 5 back as 5.0, and look changed to undo and to rerolls.
Amount = int | float


class Document(Struct, omit_defaults=True):
    """Field names are the stored format: see docs/architecture.md before changing one."""


class Variant(Document):
    """A document of one of many kinds, which is stored in a `Box` and found again by `kind`."""

    kind: ClassVar[str]

    def __init_subclass__(cls) -> None:
        if "kind" in cls.__dict__:
            _VARIANTS[cls.kind] = cls


V = TypeVar("V", bound=Variant, covariant=True)
_VARIANTS: dict[str, type[Variant]] = {}


class Box(Generic[V]):
    """Lets a document hold a variant from a module that it may not import."""

    __slots__ = ("value",)

    def __init__(self, value: V) -> None:
        self.value = value


def _pack(box: Box[Variant]) -> object:
    return {box.value.kind: box.value}


def _unpack(_type: type, packed: Any) -> Box[Variant]:
    ((kind, fields),) = packed.items()
    return Box(convert(fields, _VARIANTS[kind], dec_hook=_unpack, str_keys=True))


_encode = json.Encoder(enc_hook=_pack).encode


class Change(Struct, frozen=True, array_like=True):
    folder: str
    key: str
    before: str | None
    after: str | None


class NotLoaded(Exception):
    """The action needs another folder. Whoever runs it loads that one and starts again."""

    def __init__(self, *folders: str) -> None:
        self.folders = folders


D = TypeVar("D", bound=Document)
Mark = dict[tuple[str, str], str | None]


@cache
def _decoder(kind: type) -> json.Decoder[Any]:
    return json.Decoder(kind, dec_hook=_unpack)


def copied(document: D) -> D:
    copy: D = _decoder(type(document)).decode(_encode(document))
    return copy


def _body(found: Document | str | None) -> str | None:
    if found is None or type(found) is str:
        return found
    body = _encode(found).decode()
    return None if body == _BLANK else body


class Folder:
    __slots__ = ("_keys", "_stored", "_touched", "name", "opened")

    def __init__(self, name: str, stored: Mapping[str, str]) -> None:
        self.name = name
        self._stored = stored
        # A decoded document, a body that was put back as text, or None once deleted.
        self._touched: dict[str, Any] = {}
        # What `open` has given and would give again, for those who ask very often.
        self.opened: dict[str, Any] = {}
        # In order, once `find` has wanted them.
        self._keys: list[str] | None = None

    def get(self, key: str, kind: type[D]) -> D | None:
        found: Any = self._touched[key] if key in self._touched else self._stored.get(key)
        # Much quicker than `isinstance` at saying no.
        if type(found) is str:
            found = self._touched[key] = _decoder(kind).decode(found)
        document: D | None = found
        return document

    def open(self, key: str, kind: type[D]) -> D:
        """The document, or a blank one that is stored if it gets changed."""
        document: D | None = self.opened.get(key)
        if document is None:
            document = self.get(key, kind)
            if document is None:
                self.put(key, document := kind())
            self.opened[key] = document
        return document

    def put(self, key: str, document: Document | str | None) -> None:
        if self._keys is not None and key not in self._stored and key not in self._touched:
            insort(self._keys, key)
        self._touched[key] = document
        self.opened.pop(key, None)

    def is_touched(self, key: str) -> bool:
        return key in self._touched

    def let_go(self, key: str) -> None:
        """Of a document that was only read, which saves encoding it to look for changes."""
        del self._touched[key]
        self.opened.pop(key, None)

    def may_mention(self, key: str, words: Iterable[str]) -> bool:
        """False if it is unread and has none of these plain words, which saves decoding it."""
        return key in self._touched or any(map(self._stored.get(key, "").__contains__, words))

    def body(self, key: str) -> str | None:
        return _body(self._touched[key]) if key in self._touched else self._stored.get(key)

    def find(self, prefix: str = "") -> list[str]:
        """The keys that start so, in order."""
        if (keys := self._keys) is None:
            keys = self._keys = sorted({**self._stored, **self._touched})
        first = bisect_left(keys, prefix)
        found, touched = keys[first : bisect_left(keys, prefix + _LAST, first)], self._touched
        return found and [key for key in found if touched.get(key, key) is not None]

    def held(self, prefix: str = "") -> bool:
        """Whether any key started so before this action."""
        return any(key.startswith(prefix) for key in self._stored)

    def changes(self, since: Mark | None = None) -> list[Change]:
        name, stored, changed = self.name, self._stored, []
        for key, found in self._touched.items():
            before = stored.get(key)
            if since:
                before = since.get((name, key), before)
            if (after := _body(found)) != before:
                changed.append(Change(name, key, before, after))
        return changed


class Documents:
    def __init__(self, fetch: Callable[[str], Mapping[str, str] | None]) -> None:
        """`fetch` gives a folder's stored documents, or None if they are not in memory."""
        self._fetch = fetch
        self._folders: dict[str, Folder] = {}

    def need(self, *names: str) -> None:
        """Asks for several folders at once, which saves trips to the store."""
        if missing := [name for name in names if self._fetch(name) is None]:
            raise NotLoaded(*missing)

    def folder(self, name: str) -> Folder:
        if name not in self._folders:
            if (stored := self._fetch(name)) is None:
                raise NotLoaded(name)
            self._folders[name] = Folder(name, stored)
        return self._folders[name]

    def create(self, name: str) -> Folder:
        """A folder with a new name, which there is no need to load."""
        return self._folders.setdefault(name, Folder(name, {}))

    def fork(self) -> "Documents":
        """A copy as things stand, whose changes go nowhere."""
        fork = Documents(self._fetch)
        fork._folders = {name: Folder(name, f._stored) for name, f in self._folders.items()}
        for change in self.changes():
            fork._folders[change.folder].put(change.key, change.after)
        return fork

    def changes(self, since: Mark | None = None) -> list[Change]:
        changes = []
        for folder in self._folders.values():
            changes += folder.changes(since)
        return changes

    def mark(self) -> Mark:
        return {(change.folder, change.key): change.after for change in self.changes()}

    def untouched_since(self, changes: Iterable[Change]) -> bool:
        """Whether these changes can still be taken back: the test of undo and of rerolls."""
        return all(self.folder(c.folder).body(c.key) == c.after for c in changes)

    def rewind(self, changes: Iterable[Change]) -> None:
        for change in changes:
            self.folder(change.folder).put(change.key, change.before)
