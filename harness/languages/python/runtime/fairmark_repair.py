"""Stubs out each function that has a syntax error, so that the rest of its file can run. Lines keep their numbers."""

from __future__ import annotations

import re
import sys
from collections.abc import Iterator
from typing import NamedTuple

MOST_REPAIRS = 12
DEFINITION = re.compile(r"(?P<indent>[ \t]*)(?:async\s+)?def\s+(?P<name>\w+)")
STARTS_DEFINITION = re.compile(r"\s*(def |async def |@)")
TRIPLE_QUOTES = re.compile("\"\"\"|'''")
F_STRING = re.compile(r"""\b([fF][rR]?|[rR][fF])(["'])((?:(?!\2)[^{\\]|\\.|\{\{|\{[^{}]*\})+)\2""")
NEWER_SYNTAX = re.compile(r"""^\s*((class|def)\s+\w+\[|type\s+\w+(\[.*\])?\s*=)""")
MATCH_STATEMENT = re.compile(r"\s*match\s.*:\s*(#.*)?$")


class Problem(NamedTuple):
    message: str
    line: int
    # The function that was stubbed out for it.
    name: str = ""


def first_problem(lines: list[str]) -> Problem | None:
    try:
        compile("\n".join(lines), "<submission>", "exec", dont_inherit=True)
    except SyntaxError as error:
        return Problem(f"{type(error).__name__}: {error.msg}", min(error.lineno or 1, len(lines)))
    except (ValueError, RecursionError, MemoryError) as error:
        return Problem(f"{type(error).__name__}: {error}", 1)
    return None


def needs_newer_python(lines: list[str], problem: Problem) -> bool:
    """Whether the line may be right in a newer Python, which students often have before a server does."""
    is_newer = NEWER_SYNTAX.match(lines[problem.line - 1]) or "f-string expression part cannot" in problem.message
    if sys.version_info < (3, 10) and MATCH_STATEMENT.match(lines[problem.line - 1]):
        return True
    return sys.version_info < (3, 12) and bool(is_newer)


def with_older_f_strings(lines: list[str], problem: Problem) -> list[str] | None:
    """Python 3.12 allows f"{row["name"]}". Between triple quotes, every version does."""
    for at in range(problem.line - 1, min(problem.line + 5, len(lines))):
        requoted = [*lines[:at], F_STRING.sub(r"\1\2\2\2\3\2\2\2", lines[at]), *lines[at + 1:]]
        remaining = first_problem(requoted)
        if remaining is None or remaining.line > problem.line:
            return requoted
    return None


def depth(line: str) -> int:
    return len(line.expandtabs()) - len(line.expandtabs().lstrip())


def possible_ends(lines: list[str], start: int) -> Iterator[int]:
    """Where the function at `start` may end. Broken code cannot be parsed, so this goes by indentation."""
    own = depth(lines[start])
    code = [at for at in range(start + 1, len(lines)) if lines[at].strip()[:1] not in ("", "#", ")", "]", "}")]
    outside = [at for at in code if depth(lines[at]) <= own]
    quotes_before = {at: len(TRIPLE_QUOTES.findall("\n".join(lines[start:at]))) for at in outside[:200]}
    yield from [at for at, quotes in quotes_before.items() if quotes % 2 == 0][:1]
    yield next(iter(outside), len(lines))
    if own > 0:
        # One line of a method may have slipped to the left.
        yield next((at for at in outside if STARTS_DEFINITION.match(lines[at]) or depth(lines[at]) == 0), len(lines))
    if all(quotes % 2 == 1 for quotes in quotes_before.values()):
        yield len(lines)


def stubbings(lines: list[str], problem: Problem) -> Iterator[tuple[str, int, list[str]]]:
    """Each way to stub one function that may hold the problem: its name, its last line, and the new lines."""
    matches = [(at, DEFINITION.match(line)) for at, line in enumerate(lines[:problem.line])]
    definitions = [(at, match) for at, match in matches if match is not None]
    for index, (start, match) in reversed(list(enumerate(definitions))):
        name = match["name"]
        # The mistake may be the indentation of the def itself.
        for indent in dict.fromkeys([match["indent"], definitions[max(index - 1, 0)][1]["indent"]]):
            stub = f"{indent}def {name}(*args, **options): return __fairmark_not_compiled__({name!r})"
            for end in dict.fromkeys(possible_ends(lines, start)):
                yield name, end, [*lines[:start], stub, *[""] * (end - start - 1), *lines[end:]]


def stub_one(lines: list[str], problem: Problem) -> tuple[str, list[str]] | None:
    for name, end, stubbed in stubbings(lines, problem):
        remaining = first_problem(stubbed)
        if remaining is None or remaining.line > max(end, problem.line):
            return name, stubbed
    return None


def repair(text: str) -> tuple[str, list[Problem], Problem | None]:
    """The mended text, what was stubbed out, and the problem that could not be got round, if there is one."""
    lines = text.split("\n")
    repairs: list[Problem] = []
    while (problem := first_problem(lines)) is not None:
        requoted = with_older_f_strings(lines, problem)
        if requoted is not None:
            lines = requoted
            continue
        may_stub = len(repairs) < MOST_REPAIRS and not needs_newer_python(lines, problem)
        stubbed = stub_one(lines, problem) if may_stub else None
        if stubbed is None:
            return text, [], problem
        name, lines = stubbed
        repairs.append(problem._replace(name=name))
    return "\n".join(lines), repairs, None
