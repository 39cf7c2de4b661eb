"""The source gives gettext whole, literal sentences, and looks them up only when they are shown."""

import ast
import re
from pathlib import Path
from string import Formatter

import pytest

from trainer import i18n

SOURCE = Path(i18n.__file__).parent
LITERAL_ARGUMENTS = {"tr": 1, "tr_plural": 2, "tr_context": 2, "Message": 1}
ERRORS_FOR_PROGRAMMERS = {"AssertionError", "NotImplementedError", "TypeError", "ValueError"}
SENTENCE = re.compile(r"\s*[A-Z][a-z']*,? [a-z{]+\b")
# Help and tables on the terminal stay in English, as does advice on a missing library or font.
ENGLISH_ONLY = ("cli/", "main.py", "ui/app/qt_loading.py", "ui/app/language.py")


def called_name(node):
    return getattr(node.func, "id", "") if isinstance(node, ast.Call) else ""


def placeholders(message):
    return {name for _, name, _, _ in Formatter().parse(message) if name}


def faults_of_call(call, is_at_import):
    name = called_name(call)
    literals = call.args[: LITERAL_ARGUMENTS[name]]
    if not all(isinstance(each, ast.Constant) for each in literals):
        yield "the message is not a literal"
        return
    if name == "Message":
        return
    if is_at_import:
        yield "translated at import, before the language is known"
    given = {each.arg for each in call.keywords} | ({"count"} if name == "tr_plural" else set())
    if None not in given and not placeholders(literals[-1].value) <= given:
        yield "a placeholder has no value"


def faults(node, *, english_only=False, is_at_import=True):
    """Yield the line and the kind of each misuse under this node."""
    children = list(ast.iter_child_nodes(node))
    if called_name(node) in LITERAL_ARGUMENTS:
        yield from ((node.lineno, fault) for fault in faults_of_call(node, is_at_import))
        literals = node.args[: LITERAL_ARGUMENTS[called_name(node)]]
        children = [each for each in children if each not in literals]
    elif called_name(node) in ERRORS_FOR_PROGRAMMERS or is_docstring(node):
        return
    elif isinstance(node, ast.Constant) and SENTENCE.match(str(node.value)) and not english_only:
        yield node.lineno, f"not translated: {node.value[:40]!r}"
    for child in children:
        runs_later = isinstance(node, ast.FunctionDef | ast.Lambda) and child is not node.args
        yield from faults(
            child, english_only=english_only, is_at_import=is_at_import and not runs_later
        )


def is_docstring(node):
    return isinstance(node, ast.Expr) and isinstance(node.value, ast.Constant)


def test_all_text_is_marked_for_translation():
    found = [
        f"trainer/{name}:{line}: {fault}"
        for file in sorted(SOURCE.rglob("*.py"))
        for name in [file.relative_to(SOURCE).as_posix()]
        for line, fault in faults(
            ast.parse(file.read_bytes()), english_only=name.startswith(ENGLISH_ONLY)
        )
    ]
    assert not found, "\n".join(found)


@pytest.mark.parametrize(
    ("code", "fault"),
    [
        ("def f(a): tr(a)", "not a literal"),
        ("def f(a): tr(f'Hello {a}')", "not a literal"),
        ("TITLE = tr('Hello')", "at import"),
        ("def f(a=tr('Hello')): ...", "at import"),
        ("def f(): tr('Hello {name}')", "has no value"),
        ("def f(a): show(f'The hand has {a}')", "not translated"),
    ],
)
def test_the_check_finds_each_misuse(code, fault):
    [(_, found)] = faults(ast.parse(code))
    assert fault in found


def test_no_qt_class_is_given_a_keyword_that_starts_with_i():
    """Under a Turkish locale, PySide6 capitalises it wrongly and cannot find its setter."""
    found = [
        f"{file.name}:{node.lineno}"
        for file in SOURCE.rglob("*.py")
        for node in ast.walk(ast.parse(file.read_bytes()))
        if re.match("Q[A-Z]", called_name(node))
        and any((each.arg or "").startswith("i") for each in node.keywords)
    ]
    assert found == []
