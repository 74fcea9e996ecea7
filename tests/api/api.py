"""The public API of a build, read from its GIR.

    api.py BUILD SOURCE > tests/api/release-1.1.txt

prints it one fact a line, which is how a release is recorded.
"""

import os
import shlex
import subprocess
import sys
import tempfile
import xml.etree.ElementTree as ElementTree
from pathlib import Path

C = "{http://www.gtk.org/introspection/c/1.0}"
GLIB = "{http://www.gtk.org/introspection/glib/1.0}"
ENGINE_FOLDERS = "core", "solver", "rules", "game"


def output_of(*command):
    return subprocess.run(command, check=True, stdout=subprocess.PIPE, text=True).stdout


def parameters(function):
    return function.findall("parameters/instance-parameter") + function.findall(
        "parameters/parameter")


def c_type(value):
    return next(child.get(C + "type", child.get("name")) for child in value
                if child.tag in ("type", "array"))


def type_name(value):
    """As a language binding sees it."""
    array = value.find("array")
    if array is None:
        return value.find("type").get("name")
    return f"{array.get('name', '')}[{type_name(array)}]"


def describe_value(value):
    words = [c_type(value), "as", type_name(value)]
    if value.get("direction", "in") != "in":
        words.append(value.get("direction"))
    # A binding copies what a method takes over, so that changes nothing for its callers.
    if value.get("transfer-ownership", "none") != "none" and value.tag != "instance-parameter":
        words.append("owned")
    return " ".join(words)


def signature(function):
    arguments = ", ".join(map(describe_value, parameters(function)))
    throws = " throws" if function.get("throws") else ""
    return f"({arguments}){throws} -> {describe_value(function.find('return-value'))}"


class Api:
    def __init__(self, build, source):
        self.folder = Path(build) / "src"
        self.library = self.folder / "libmeldrack-1.so"
        self.includes = [self.folder] + [Path(source) / "src" / name for name in ENGINE_FOLDERS]
        root = ElementTree.parse(self.folder / "Meldrack-1.gir").getroot()
        for element in root.iter():
            element.tag = element.tag.rpartition("}")[2]
        self.namespace = root.find("namespace")

    def callables(self):
        """Each function, with the path by which a binding finds it."""
        for owner in [self.namespace, *self.namespace]:
            prefix = "" if owner is self.namespace else f"{owner.get('name')}."
            for element in owner:
                if element.tag in ("function", "method", "constructor"):
                    yield prefix + element.get("name"), element

    def functions(self):
        return {element.get(C + "identifier"): element for _, element in self.callables()}

    def declared(self):
        types = {element.get(GLIB + "get-type") for element in self.namespace} - {None}
        return set(self.functions()) | types

    def exported(self):
        """Each symbol's version node."""
        lines = output_of("nm", "--dynamic", "--defined-only", self.library).splitlines()
        names = (line.split()[2] for line in lines if line.split()[1] != "A")
        return {name.partition("@")[0]: name.partition("@@")[2] for name in names}

    def structs(self):
        for record in self.namespace.findall("record"):
            if record.find("field") is not None:
                yield record.get(C + "type"), [
                    field.get("name") for field in record.findall("field")
                    if not field.get("private")]

    def layouts(self):
        """As the compiler lays the structs out."""
        program = ['#include "meldrack.h"', "#include <stdio.h>", "int main (void) {"]
        for struct, fields in self.structs():
            program.append(f'printf ("layout {struct} size %zu\\n", sizeof ({struct}));')
            program += [
                f'printf ("layout {struct}.{field} at %zu size %zu\\n", '
                f"offsetof ({struct}, {field}), sizeof (({struct} *) 0)->{field});"
                for field in fields]
        flags = output_of("pkg-config", "--cflags", "gio-2.0", "json-glib-1.0").split()
        with tempfile.TemporaryDirectory() as folder:
            Path(folder, "layout.c").write_text("\n".join(program + ["}"]))
            output_of(*shlex.split(os.environ.get("CC", "cc")), *flags,
                      *(f"-I{include}" for include in self.includes),
                      f"{folder}/layout.c", "-o", f"{folder}/layout")
            return output_of(f"{folder}/layout").splitlines()

    def facts(self):
        exported = self.exported()
        yield from (f"symbol {name}" for name in self.declared() if name in exported)
        yield from self.layouts()
        for path, function in self.callables():
            yield f"function {function.get(C + 'identifier')} {signature(function)}"
            if function.get("introspectable") != "0":
                yield f"typelib {path}"
            for index, parameter in enumerate(parameters(function)):
                if parameter.get("nullable"):
                    yield f"nullable {function.get(C + 'identifier')} argument {index}"
        for owner in self.namespace:
            name = owner.get("name")
            if owner.tag == "constant":
                yield f"constant {name} = {owner.get('value')}"
            for part in owner:
                path = f"{name}.{part.get('name')}"
                if part.tag == "member":
                    yield f"enum {path} = {part.get('value')}"
                elif part.tag == "property":
                    yield f"property {path} {type_name(part)}"
                elif part.tag in ("signal", "virtual-method"):
                    yield f"{part.tag} {path} {signature(part)}"


def this_build():
    return Api(Path(os.environ["G_TEST_BUILDDIR"]).parent, Path(os.environ["G_TEST_SRCDIR"]).parent)


if __name__ == "__main__":
    print("\n".join(sorted(set(Api(*sys.argv[1:]).facts()))))
