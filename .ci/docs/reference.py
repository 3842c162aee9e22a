"""The reference entry of a public class or function, as Markdown, from its signature and numpydoc docstring."""

import inspect
import re
import textwrap
from annotationlib import Format
from functools import cache, cached_property
from pathlib import Path
from types import MethodType

import yaml

import xmlc

SECTION = re.compile(r"^(\w+)\n-{4,}\n", re.MULTILINE)
ENTRY = re.compile(r"^(\S.*?)(?: : (.*))?$((?:\n +.*)*)", re.MULTILINE)
SHARED = yaml.safe_load(Path(__file__).with_name("parameters.yml").read_text())


@cache
def public_names():
    "Each class and function that users import, with the name under which they do, such as `xmlc.metrics.compare`."
    modules = [xmlc, *filter(inspect.ismodule, (getattr(xmlc, name) for name in xmlc.__all__))]
    members = {f"{module.__name__}.{name}": getattr(module, name) for module in modules for name in module.__all__}
    return {member: name for name, member in members.items() if not inspect.ismodule(member)}


def page_of(member):
    return "api/" + member.__module__.removeprefix("xmlc.").replace(".", "/") + ".ipynb"


def address(member):
    "The link to the entry of a public name, from the root of the site."
    return f"/{page_of(member)}#{public_names()[member]}"


def parse_entries(body):
    return [(names, kind, " ".join(text.split())) for names, kind, text in ENTRY.findall(body)]


def parse(member):
    "The prose of a docstring, and for each of its sections a list of (names, type, description)."
    prose, *rest = SECTION.split(inspect.cleandoc(member.__doc__ or ""))
    return prose.strip(), dict(zip(rest[::2], map(parse_entries, rest[1::2]), strict=True))


def summary(member):
    return re.split(r"(?<!\bal)\.\s", " ".join(parse(member)[0].split()))[0].removesuffix(".") + "."


def parameters(member):
    return inspect.signature(member, annotation_format=Format.STRING).parameters


def is_error(member):
    return inspect.isclass(member) and issubclass(member, BaseException)


def signature(name, member):
    if is_error(member):
        return f"```python\nclass {name}({member.__base__.__name__})\n```"
    bare = inspect.Signature([p.replace(annotation=p.empty) for p in parameters(member).values()])
    text = re.sub(r"<(?:class '|function )(?:\w+\.)*(\w+)[^>]*>", r"\1", f"{name}{bare}")
    return "```python\n" + textwrap.fill(text, 100, subsequent_indent="    ", break_on_hyphens=False) + "\n```"


def our_bases(member):
    return [base for base in getattr(member, "__mro__", ()) if base.__module__.startswith("xmlc.")]


def split_names(entries):
    return [name.lstrip("*") for names, _, _ in entries for name in names.split(", ")]


def sections_of(member):
    "The docstring's sections. A parameter that a class leaves out is described as in its base, with its own default."
    sections = parse(member)[1]
    if inspect.isfunction(member) and member in public_names() and "Parameters" not in sections:
        shared = parse_entries(SHARED.get(public_names()[member].rpartition(".")[0], ""))
        if entries := [entry for name in parameters(member) for entry in shared if entry[0] == name]:
            sections = {"Parameters": entries} | sections
    for base in our_bases(member)[1:] if not is_error(member) else ():
        known = split_names(sections.get("Parameters", []))
        for names, kind, text in parse(base)[1].get("Parameters", []):
            if all(name in parameters(member) and name not in known for name in names.split(", ")):
                default = parameters(member)[names.split(", ")[0]].default
                ending = "optional" if default is None else f"default={default!r}"
                kind = re.sub(r"\b(default=.*|optional)$", ending, kind)
                sections.setdefault("Parameters", []).append((names, kind, text))
    return sections


def undocumented(member):
    "The parameters that the entry of a public name would not describe."
    if is_error(member):
        return []
    known = split_names(entry for entries in sections_of(member).values() for entry in entries)
    return [name for name in parameters(member) if name not in known and f"`{name}`" not in parse(member)[0]]


def describe(name, member):
    yield signature(name, member)
    yield parse(member)[0]
    for title, entries in sections_of(member).items():
        yield f"[{title}]{{.rubric}}"
        for names, kind, text in entries:
            term = names if title in ("Returns", "Raises") and not kind else f"**`{names}`**"
            yield f"{term} [{kind}]{{.kind}}\n:   {text or '<!-- -->'}"


def eldest(cls, base):
    "The first public class on the page of `cls` that derives from `base`. It describes what they share."
    heirs = [x for x in public_names() if inspect.isclass(x) and issubclass(x, base) and page_of(x) == page_of(cls)]
    return min(heirs, key=lambda heir: heir.__firstlineno__)


def methods(cls):
    "The methods to describe with a class, and links to those that another class describes."
    own, inherited, seen, home = {}, [], set(), cls
    for base in our_bases(cls):
        home = base if base in public_names() else eldest(cls, base) if home is cls else home
        for name, value in vars(base).items():
            value = property(value.func) if isinstance(value, cached_property) else value
            member = value.fget if isinstance(value, property) else getattr(base, name, None)
            # scikit-learn adds methods of its own to each subclass.
            ours = inspect.isroutine(member) and str(getattr(member, "__module__", "")).startswith("xmlc.")
            if ours and member.__doc__ and name[0] != "_" and name not in seen:
                seen.add(name)
                if home is cls and inspect.isfunction(value):
                    own[name] = MethodType(value, cls)  # which hides the first parameter, whatever it is called
                elif home is cls:
                    own[name] = value if isinstance(value, property) else member
                else:
                    inherited.append(f"[`{name}`]({address(home)}.{name})")
    return own, inherited


def entry(member):
    full_name = public_names()[member]
    blocks = [f"### {member.__name__} {{#{full_name} .entry}}", *describe(full_name, member)]
    own, inherited = methods(member)
    for name, method in sorted(own.items(), key=lambda item: item[0] != "fit"):
        blocks.append(f"#### {member.__name__}.{name} {{#{full_name}.{name} .entry}}")
        blocks += [parse(method)[0]] if isinstance(method, property) else describe(name, method)
    if inherited:
        blocks.append(f"[Inherited]{{.rubric}} {', '.join(inherited)}")
    return "\n\n".join(blocks)
