"""The terminal of the tutorials. A command runs in this process, so that one that fails also fails the tests."""

import itertools
import random
import shlex
import tempfile
from contextlib import ExitStack, chdir
from pathlib import Path

from xmlc.cli.common import call
from xmlc.cli.main import main


def scratch():
    "Work in an empty folder until the result is closed."
    stack = ExitStack()
    stack.enter_context(chdir(stack.enter_context(tempfile.TemporaryDirectory())))
    return stack


def write_recipes(train="recipes.csv", test="test.csv"):
    "Write 80 invented recipes with their tags to one file, and 20 to another."
    foods = {"trout": "fish", "salmon": "fish", "lentils": "pulses", "chickpeas": "pulses", "leeks": "vegetables"}
    ways = {"Grilled": "grilling", "Charred": "grilling", "Baked": "oven", "Roast": "oven", "Stewed": "slow cooking"}
    sides = {"lemon": "", "chilli": "spicy", "harissa": "spicy", "butter": "dairy"}
    rows = [
        f"{way} {food} with {side},{';'.join(filter(None, [foods[food], ways[way], sides[side]]))}"
        for food, way, side in itertools.product(foods, ways, sides)
    ]
    random.Random(0).shuffle(rows)
    for name, part in {train: rows[:80], test: rows[80:]}.items():
        Path(name).write_text("id,title,tags\n" + "".join(f"r{at},{row}\n" for at, row in enumerate(part, 1)))


def run(line, status=0):
    "What a terminal shows for a pipeline of xmlc, echo, cat, head and tail, in which xmlc must end with `status`."
    shown, stream = "", None
    for program in line.split(" | "):
        match shlex.split(program, comments=True):
            case ["xmlc", *arguments]:
                result = call(main, shlex.join(arguments), stream, status)
                shown, stream = shown + result.stderr, result.stdout
            case ["echo", text]:
                stream = f"{text}\n"
            case ["cat", name]:
                stream = Path(name).read_text("utf-8-sig")
            case ["head", count, *name]:
                lines = (Path(*name).read_text("utf-8-sig") if name else stream).splitlines(keepends=True)
                stream = "".join(lines[: -int(count)])
            case ["tail", count]:
                stream = "".join(stream.splitlines(keepends=True)[int(count) :])
            case _:
                raise ValueError(f"Cannot run {program!r}")
    return shown + stream


def shell(line, status=0, expect=""):
    "Run `line` and print it with its output, which must contain `expect`."
    print(f"$ {line}\n{(output := run(line, status))}")
    assert expect in output
