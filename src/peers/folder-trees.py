"""Run in a folder of the grammars zip, beside its generated Python parser.

Parses each example as desc.xml says, and compares with the tree beside it.
"""

import importlib
import sys
from pathlib import Path
from xml.etree import ElementTree

from antlr4 import CommonTokenStream, FileStream

sys.path.insert(0, ".")
description = ElementTree.parse("desc.xml")
name = description.findtext("grammar-name")
Lexer, Parser = (getattr(importlib.import_module(name + half), name + half) for half in ("Lexer", "Parser"))
start = description.findtext("test/entry-point")

trees = sorted(Path("examples").glob("*.tree"))
assert trees, f"{name} has no example"
for tree in trees:
    parser = Parser(CommonTokenStream(Lexer(FileStream(tree.with_suffix(""), "utf-8"))))
    # ANTLR adds an underscore to a rule that is named like something of Python's.
    rule = getattr(parser, start + "_", None) or getattr(parser, start)
    assert rule().toStringTree(recog=parser) == tree.read_text("utf-8"), f"Python gives another {tree}"
print(f"{name}: Python gives the trees of {len(trees)} examples.")
