"""What both readers need: the text of a file, and a parser that stops at a mistake."""

import codecs
import re
from typing import Any, NoReturn

from antlr4 import CommonTokenStream, InputStream
from antlr4.error.ErrorListener import ErrorListener

DECLARATION = re.compile(rb"(?:#KIF.*encoding=|(?<![A-Z])CA\s*\[)(?!(?i:utf-?8))([\w-]+)")
# Files that name one of these encodings hold characters of its wider successor.
WIDER = {"shift_jis": "cp932", "gb2312": "gb18030", "gbk": "gb18030", "euc_kr": "cp949"}


def encoding_of(data: bytes) -> str:
    if data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        return "utf-16"
    # Editors save as UTF-8 and leave the declaration. ISO-2022-JP is ASCII with escapes.
    if data.decode(errors="ignore").encode() == data and b"\x1b$" not in data:
        return "utf-8"
    declared = DECLARATION.search(data)
    label = declared[1].decode() if declared else "shift_jis"
    name = codecs.lookup(re.sub("^(x-)?windows-", "cp", label).replace("cp31j", "cp932")).name
    return WIDER.get(name, name)


class Refuser(ErrorListener):
    """ANTLR would print a message and go on, with a tree that lacks moves."""

    def syntaxError(self, _: Any, token: Any, line: int, column: int, why: str, e: Any) -> NoReturn:
        raise ValueError(f"line {line}: {why}")


def parser_for(data: bytes, lexer_class: Any, parser_class: Any) -> Any:
    text = re.sub("\r\n?|\n\r", "\n", data.decode(encoding_of(data)))
    parser = parser_class(CommonTokenStream(lexer_class(InputStream(text))))
    parser.removeErrorListeners()
    parser.addErrorListener(Refuser())
    return parser
