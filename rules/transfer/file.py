"""Writes a table's file, and reads one without trusting it.

Each document is handled by itself, so that a thread at work here often lets the others run.
"""

import hashlib
import re
from codecs import BOM_UTF8
from collections.abc import Iterable, Mapping

import msgspec
from msgspec import Raw, Struct, json

from rules.characters.bestiary import MAX_SAVED, Saved
from rules.characters.model import Profile, Role
from rules.characters.newcomers import MAX_CHARACTERS, MAX_NPCS
from rules.decisions import Decision
from rules.documents import Document, Folder
from rules.game import DECISION, make_id
from rules.gear.armoury import MAX_STOCK
from rules.importing.draft import ImportReason
from rules.importing.export import field_at_fault
from rules.names import MAX_NAME
from rules.refusal import Refusal
from rules.transfer import model, sense
from rules.transfer.model import Beast, Bodies, Contents, Kinds, Parked, TransferReason

_MAX_DOCUMENTS = 20_000
_ID = re.compile(rf"(?<![0-9a-zA-Z]){model.ID}(?![0-9a-zA-Z])")
# These hold no id of ours, only people's text, which may look like one.
_WITHOUT_IDS = ("sheet/", "draft/", "ancestry/", "counters", "homebrew", "powers")
# The importing action has the ones before.
_FIRST_ID = 16
_PLAIN = json.Decoder(float_hook=lambda text: _number(float(text)))


class _Heading(Struct):
    format: object = None
    version: object = None


class _Scene(Struct, forbid_unknown_fields=True):
    name: str
    documents: dict[str, Raw]


class _File(Struct, forbid_unknown_fields=True):
    format: str
    version: int
    checksum: str
    table: dict[str, Raw]
    scene: dict[str, Raw]
    elsewhere: list[_Scene]
    armoury: dict[str, Raw]
    garage: dict[str, Raw]
    bestiary: dict[str, Raw]

    def digest(self) -> str:
        """Of what it says, however it is laid out."""
        folders = [self.table, self.scene, self.armoury, self.garage, self.bestiary]
        found = hashlib.sha256(json.encode([scene.name for scene in self.elsewhere]))
        for place, folder in enumerate([*folders, *(scene.documents for scene in self.elsewhere)]):
            for key in sorted(folder):
                found.update(json.encode([place, key, _PLAIN.decode(folder[key])], order="sorted"))
        return found.hexdigest()


def write(contents: Contents) -> bytes:
    beasts = {}
    for key, (entry, sheet) in contents.bestiary.items():
        saved = json.decode(entry, type=Saved)
        fields = {"name": saved.name, "wild_card": saved.wild_card, "sheet": Raw(sheet)}
        beasts[key] = Raw(json.encode(fields))
    file = _File(
        model.FORMAT,
        model.VERSION,
        "",
        _raw(contents.table),
        _raw(contents.scene),
        [_Scene(scene.name, _raw(scene.documents)) for scene in contents.elsewhere],
        _raw(contents.armoury),
        _raw(contents.garage),
        beasts,
    )
    file.checksum = file.digest()
    data = json.encode(file) + b"\n"
    if len(data) > model.MAX_BYTES or len(file.elsewhere) > model.MAX_SCENES:
        raise Refusal(TransferReason.TOO_BIG_TO_SEND, limit=model.MAX_MB, count=model.MAX_SCENES)
    return data


def read(data: bytes, stamp: int) -> Contents:
    """Everything in it gets a new id, as if the action with this stamp had made it."""
    file = _parse(data)
    for field, count, limit in (
        ("elsewhere", len(file.elsewhere), model.MAX_SCENES),
        ("armoury", len(file.armoury), MAX_STOCK),
        ("garage", len(file.garage), MAX_STOCK),
        ("bestiary", len(file.bestiary), MAX_SAVED),
    ):
        if count > limit:
            raise Refusal(TransferReason.TOO_MANY, field=field, limit=limit)
    kinds = model.scene_kinds()
    table = _folder(file.table, model.TABLE, "table")
    scenes = [_folder(file.scene, kinds, "scene")]
    for place, scene in enumerate(file.elsewhere):
        if not 0 < len(scene.name) <= MAX_NAME or not scene.name.isprintable():
            raise sense.bad(f"elsewhere[{place}].name", scene.name)
        scenes.append(_folder(scene.documents, kinds, f"elsewhere[{place}]"))
    armoury = _folder(file.armoury, model.ARMOURY, "armoury")
    garage = _folder(file.garage, model.GARAGE, "garage")
    beasts = _folder(file.bestiary, model.BESTIARY, "bestiary")
    # Documents lean on each other in more ways than can be listed, so no edit is safe.
    if file.checksum != file.digest():
        raise Refusal(TransferReason.EDITED)

    ids = _new_ids([table, *scenes], stamp)
    table, here, *others = (_renumbered(folder, ids) for folder in (table, *scenes))
    elsewhere = [Parked(old.name, new) for old, new in zip(file.elsewhere, others, strict=True)]
    bestiary = {}
    for number, (key, body) in enumerate(beasts.items(), _FIRST_ID + len(ids)):
        beast = json.decode(body, type=Beast)
        saved = Saved(beast.name, beast.wild_card, f"saved/{make_id(stamp, number)}")
        bestiary[key] = json.encode(saved).decode(), json.encode(beast.sheet).decode()
    return Contents(table, here, elsewhere, armoury, garage, bestiary)


def _raw(folder: Bodies) -> dict[str, Raw]:
    return {key: Raw(body) for key, body in folder.items()}


def _number(value: float) -> float:
    """Some programs write 2.0 as 2."""
    return int(value) if value.is_integer() else value


def _parse(data: bytes) -> _File:
    if len(data) > model.MAX_BYTES:
        raise Refusal(TransferReason.TOO_BIG, limit=model.MAX_MB)
    data = data.removeprefix(BOM_UTF8)
    if b"\0" in data:
        raise Refusal(ImportReason.NOT_TEXT)
    try:
        data.decode()
        heading = json.decode(data, type=_Heading)
    except UnicodeDecodeError:
        raise Refusal(ImportReason.NOT_TEXT) from None
    except RecursionError:
        raise Refusal(TransferReason.TOO_DEEP) from None
    except msgspec.DecodeError:
        ours = model.FORMAT.encode() in data
        raise Refusal(TransferReason.BROKEN if ours else TransferReason.NOT_A_TABLE) from None
    if heading.format != model.FORMAT:
        raise Refusal(TransferReason.NOT_A_TABLE)
    if not isinstance(heading.version, int) or heading.version < 1:
        raise Refusal(TransferReason.BAD_FIELD, field="version")
    if heading.version > model.VERSION:
        raise Refusal(ImportReason.NEWER_EXPORT, version=heading.version)
    try:
        return json.decode(data, type=_File)
    except msgspec.ValidationError as error:
        raise Refusal(TransferReason.BAD_FIELD, field=field_at_fault(error)) from None


def _folder(written: Mapping[str, Raw], kinds: Kinds, path: str) -> Bodies:
    if len(written) > _MAX_DOCUMENTS:
        raise Refusal(TransferReason.TOO_MANY, field=path, limit=_MAX_DOCUMENTS)
    folder, is_table = Folder(path, {}), kinds is model.TABLE
    bodies, characters = {}, 0
    for key, raw in written.items():
        kind, where = kinds.of(key), f"{path}.{key}"
        if kind is None or len(key) > 4 * MAX_NAME or "\0" in key:
            raise sense.bad(path, key)
        document = _document(folder, key, raw, kind)
        if isinstance(document, Decision) and DECISION + document.id != key:
            raise sense.bad(f"{where}.id", document.id)
        if isinstance(document, Profile):
            characters += 1
            if is_table == (document.role is Role.NPC):
                raise sense.bad(f"{where}.role", document.role.value)
            if document.owner and not is_table:
                raise sense.bad(f"{where}.owner", document.owner)
        if body := folder.body(key):
            bodies[key] = body
        folder.put(key, None)
    if characters > (limit := MAX_CHARACTERS if is_table else MAX_NPCS):
        raise Refusal(TransferReason.TOO_MANY, field=f"{path}.profile", limit=limit)
    return bodies


def _document(folder: Folder, key: str, raw: Raw, kind: type[Document]) -> Document:
    """Decoded just as it will be in play."""
    where = f"{folder.name}.{key}"
    try:
        folder.put(key, bytes(raw).decode())
        document, plain = folder.open(key, kind), json.decode(raw)
    except RecursionError:
        raise Refusal(TransferReason.TOO_DEEP) from None
    except msgspec.DecodeError as error:
        field = ".".join(filter(None, [where, field_at_fault(error)]))
        raise Refusal(TransferReason.BAD_FIELD, field=field) from None
    except (KeyError, AttributeError):
        # A box with an unknown kind in it, or with no kind at all.
        raise Refusal(TransferReason.BAD_FIELD, field=where) from None
    sense.check(document, plain, where)
    return document


def _new_ids(folders: Iterable[Bodies], stamp: int) -> dict[str, str]:
    """An id holds that of an interaction, which dates reminders and finds messages."""
    found = set[str]()
    for folder in folders:
        for key, body in folder.items():
            text = key if key.startswith(_WITHOUT_IDS) else f"{key} {body}"
            # A person's id can be as long as one of ours.
            ours = key.startswith("profile/") and key.removeprefix("profile/")
            found.update(id for id in _ID.findall(text) if id == ours or not _is_number(id))
    return {id: make_id(stamp, number) for number, id in enumerate(sorted(found), _FIRST_ID)}


def _is_number(id: str) -> bool:
    return id.isdecimal() and not id.startswith("0")


def _renumbered(folder: Bodies, ids: Mapping[str, str]) -> Bodies:
    def renew(text: str) -> str:
        return _ID.sub(lambda old: ids.get(old[0], old[0]), text)

    return {
        renew(key): body if key.startswith(_WITHOUT_IDS) else renew(body)
        for key, body in folder.items()
    }
