"""What people call the columns of a sheet, in each of the game's languages."""

from collections.abc import Iterable

from ..words import fold

COLUMNS = ("file", "name", "description", "tags")

_ENGLISH = {
    **{column: column for column in COLUMNS},
    **dict.fromkeys(("files", "filename", "file name", "path", "picture", "image"), "file"),
    **dict.fromkeys(("names", "card name", "title"), "name"),
    **dict.fromkeys(("descriptions", "desc"), "description"),
    **dict.fromkeys(("tag", "keywords"), "tags"),
}
_OTHER_WORDS = {
    "file": """photo, archivo, archivos, fichero, nombre de archivo, nombre del archivo, imagen,
        foto, ruta, файл, файлы, имя файла, название файла, картинка, изображение, фото, путь,
        файли, ім'я файлу, назва файлу, зображення, світлина, шлях""",
    "name": """nombre, nombres, título, имя, имена, название, названия,
        ім'я, імена, назва, назви""",
    "description": "descripción, descripciones, описание, описания, опис, описи",
    "tags": """etiqueta, etiquetas, palabras clave, тег, теги, тэги, метки, ключевые слова,
        мітки, ключові слова""",
}
_OTHERS = {fold(word): column for column, row in _OTHER_WORDS.items() for word in row.split(",")}


def columns_of(header: Iterable[str]) -> list[str | None]:
    """A heading in English comes first: "nombre" beside "name" is a translation to leave out."""
    words = [fold(cell.replace("ʼ", "'")) for cell in header]
    english = [_ENGLISH.get(word) for word in words]
    others = [None if _OTHERS.get(word) in english else _OTHERS.get(word) for word in words]
    return [first or other for first, other in zip(english, others, strict=True)]


def is_header(cells: list[str]) -> bool:
    columns = set(columns_of(cells)) - {None}
    return "file" in columns and len(columns) > 1
