#!/usr/bin/env python3
"""Prints a Rust module that uses every public item of some crates, just as they declare it.

It compiles for as long as programs written against those crates do. The arguments are rustdoc's JSON files (format 57,
of Rust 1.95), with a crate before those that depend on it. `src/lib.rs` has the commands.
"""

import itertools
import json
import sys

# Traits that stable Rust can't name.
UNSTABLE = {"Freeze", "StructuralPartialEq", "UnsafeUnpin"}
numbers = itertools.count()
exported = {}  # from the path where an item is defined to its public one


def tagged(value):
    return next(iter(value.items())) if isinstance(value, dict) else (value, None)


def angled(parts):
    return f"<{', '.join(parts)}>" if parts else ""


class Crate:
    def __init__(self, file):
        with open(file, encoding="utf-8") as text:
            self.json = json.load(text)
        root = self.item(self.json["root"])
        self.items = sorted(self.exports(root, root["name"]), key=lambda pair: pair[0])
        exported.update({self.home(item["id"]): path for path, item in self.items if item})
        # What `Self` and an elided lifetime stand for in the signature that is being written.
        self.this, self.elided = None, "'_"

    def item(self, id):
        return self.json["index"].get(str(id))

    def home(self, id):
        return tuple(self.json["paths"][str(id)]["path"])

    def exports(self, module, prefix):
        for item in map(self.item, module["inner"]["module"]["items"]):
            name = item["name"]
            if use := item["inner"].get("use"):
                name, item = use["name"], self.item(use["id"])
            if item and "module" in item["inner"]:
                yield from self.exports(item, f"{prefix}::{name}")
            else:
                yield f"{prefix}::{name}", item

    def path(self, path):
        home = self.home(path["id"])
        if home[0] in ("std", "core", "alloc"):
            foreign = f"std::{home[1]}::{home[-1]}"
        else:
            foreign = f"{home[0].removesuffix('_core')}::{home[-1]}"
        return exported.get(home, foreign) + self.arguments(path["args"])

    def arguments(self, arguments):
        match tagged(arguments):
            case "angle_bracketed", {"args": given, "constraints": constraints}:
                parts = [self.type(a["type"]) if "type" in a else self.lifetime(a["lifetime"]) for a in given]
                return angled(parts + [self.constraint(constraint) for constraint in constraints])
            case "parenthesized", {"inputs": inputs, "output": output}:
                outer, self.elided = self.elided, "'_"
                text = f"({', '.join(map(self.type, inputs))}){self.returns(output)}"
                self.elided = outer
                return text
        return ""

    def constraint(self, constraint):
        match tagged(constraint["binding"]):
            case "equality", term:
                return f"{constraint['name']} = {self.type(term['type'])}"
            case _, bounds:
                return f"{constraint['name']}: {self.bounds(bounds)}"

    def lifetime(self, name):
        return self.elided if name in (None, "'_") else name

    def returns(self, output):
        return f" -> {self.type(output)}" if output else ""

    def bounds(self, bounds):
        def one(bound):
            match tagged(bound):
                case "trait_bound", {"trait": trait, "modifier": modifier}:
                    return "?" * (modifier == "maybe") + self.path(trait)
                case "outlives", name:
                    return self.lifetime(name)
                case "use", captures:
                    return f"use<{', '.join(self.lifetime(tagged(capture)[1]) for capture in captures)}>"

        return " + ".join(map(one, bounds))

    def type(self, type):
        match tagged(type):
            case "generic", "Self":
                return self.this
            case (("generic" | "primitive"), name):
                return name
            case "resolved_path", path:
                return self.path(path)
            case "borrowed_ref", {"lifetime": lifetime, "is_mutable": mutable, "type": inner}:
                return f"&{self.lifetime(lifetime)} {'mut ' * mutable}{self.type(inner)}".replace("&'_ ", "&")
            case "tuple", parts:
                return f"({', '.join(map(self.type, parts))}{',' * (len(parts) == 1)})"
            case "slice", inner:
                return f"[{self.type(inner)}]"
            case "array", {"type": inner, "len": length}:
                return f"[{self.type(inner)}; {length}]"
            case "function_pointer", {"sig": {"inputs": inputs, "output": output}}:
                return f"fn({', '.join(self.type(type) for _, type in inputs)}){self.returns(output)}"
            case "impl_trait", bounds:
                return f"impl {self.bounds(bounds)}"
            case "dyn_trait", {"traits": traits}:
                return f"(dyn {' + '.join(self.path(trait['trait']) for trait in traits)})"
        raise NotImplementedError(type)

    def generics(self, *all):
        """The parameters, and the `where` clause."""
        parameters, clauses = [], []
        for generics in all:
            for parameter in generics["params"]:
                kind, detail = tagged(parameter["kind"])
                if kind == "const":
                    parameters.append(f"const {parameter['name']}: {self.type(detail['type'])}")
                elif not detail.get("is_synthetic"):
                    bounds = self.bounds(detail.get("bounds", []))
                    parameters.append(parameter["name"] + f": {bounds}" * bool(bounds))
            for predicate in generics["where_predicates"]:
                predicate = predicate["bound_predicate"]
                clauses.append(f"{self.type(predicate['type'])}: {self.bounds(predicate['bounds'])}")
        return parameters, f" where {', '.join(clauses)}" * bool(clauses)

    def function(self, path, function, *outer):
        """A function with the same signature, which calls it."""
        parameters, where = self.generics(*outer, function["generics"])
        inputs = function["sig"]["inputs"]
        names = [f"a{index}" for index in range(len(inputs))]
        types = [self.type(type) for _, type in inputs]
        if inputs and inputs[0][0] == "self" and types[0].startswith("&"):
            if not types[0].startswith("&'"):
                parameters, types[0] = ["'s", *parameters], "&'s " + types[0][1:]
            self.elided = types[0][1:].split()[0]
        output, self.elided = self.returns(function["sig"]["output"]), "'_"
        head = f"{'const ' * function['header']['is_const']}fn f{next(numbers)}{angled(parameters)}"
        return f"{head}({', '.join(map('{}: {}'.format, names, types))}){output}{where} {{ {path}({', '.join(names)}) }}"

    def pattern(self, path, kind, is_open):
        """An arm of a match that binds each public field, with its type."""
        match tagged(kind):
            case "tuple", ids:
                fields = list(map(self.item, ids))
                is_open |= None in fields
            case (("plain" | "struct"), {"fields": ids, "has_stripped_fields": has_private}):
                fields = list(map(self.item, ids))
                is_open |= has_private
            case _:
                fields = []
        fields = [field for field in fields if field]
        parts = [f"{field['name']}: a{index}" for index, field in enumerate(fields)] + [".."] * is_open
        uses = [f"let a{i}: {self.type(field['inner']['struct_field'])} = a{i};" for i, field in enumerate(fields)]
        literal = f"{path} {{ {', '.join(parts)} }}"
        # Building it shows that it has gained no field, and is not `non_exhaustive`.
        return f"{literal} => {{ {' '.join(uses + [f'let _ = {literal};'] * (not is_open))} }}"

    def data(self, path, item, detail):
        """A match on every variant and field. Unless the type is open to more, it is exhaustive."""
        parameters, _ = self.generics(detail["generics"])
        self.this = path + angled([parameter["name"] for parameter in detail["generics"]["params"]])
        is_open = "non_exhaustive" in item["attrs"]
        if "variants" in detail:
            arms = [
                self.pattern(f"{path}::{v['name']}", v["inner"]["variant"]["kind"], "non_exhaustive" in v["attrs"])
                for v in map(self.item, detail["variants"])
            ] + ["_ => {}"] * is_open
        else:
            arms = [self.pattern(path, detail["kind"], is_open)]
        return f"fn f{next(numbers)}{angled(parameters)}(it: {self.this}) {{ match it {{ {' '.join(arms)} }} }}"

    def impls(self, path, detail):
        traits = {}
        for impl in (self.item(id)["inner"]["impl"] for id in detail["impls"]):
            if impl["blanket_impl"] or impl["is_negative"] or (impl["trait"] and impl["trait"]["path"] in UNSTABLE):
                continue
            generics = impl["generics"]
            if impl["is_synthetic"]:
                # An auto trait's implementation leaves out the bounds of the type itself.
                generics = {**generics, "params": detail["generics"]["params"]}
            self.elided = "'t"
            self.this, self.elided = self.type(impl["for"]), "'_"
            if "'t" in self.this:
                generics = {**generics, "params": [{"name": "'t", "kind": {"lifetime": {}}}, *generics["params"]]}
            if impl["trait"]:
                parameters, where = self.generics(generics)
                self.elided = "'static"
                trait, self.elided = self.path(impl["trait"]), "'_"
                traits.setdefault((angled(parameters), self.this, where), []).append(trait)
                continue
            for member in map(self.item, impl["items"]):
                match tagged(member["inner"]):
                    case "function", function:
                        yield self.function(f"{path}::{member['name']}", function, generics)
                    case "assoc_const", constant:
                        yield f"const _: {self.type(constant['type'])} = {path}::{member['name']};"
        for (parameters, this, where), bounds in traits.items():
            has = f"fn has<T: {' + '.join(sorted(bounds))}>() {{}}"
            yield f"fn f{next(numbers)}{parameters}(){where} {{ {has} has::<{this}>() }}"

    def trait(self, path, trait):
        """A user's implementation, with every method and with only those that it must have, as a trait object."""
        members = [member for member in map(self.item, trait["items"]) if "function" in member["inner"]]
        for chosen in (members, [member for member in members if not member["inner"]["function"]["has_body"]]):
            self.this, methods = f"T{next(numbers)}", []
            for member in chosen:
                signature = member["inner"]["function"]["sig"]
                inputs = ", ".join(f"{name}: {self.type(type)}" for name, type in signature["inputs"])
                methods.append(f"fn {member['name']}({inputs}){self.returns(signature['output'])} {{ loop {{}} }}")
            yield f"#[derive(Debug)] struct {self.this}; impl {path} for {self.this} {{ {' '.join(methods)} }}"
        if trait["is_dyn_compatible"]:
            yield f"const _: &dyn {path} = &{self.this};"

    def uses(self):
        for path, item in self.items:
            yield f"\nuse {path} as _;"
            match tagged(item and item["inner"]):
                case (("struct" | "enum"), detail):
                    yield self.data(path, item, detail)
                    yield from self.impls(path, detail)
                case "function", function:
                    yield self.function(path, function)
                case "constant", constant:
                    yield f"const _: {self.type(constant['type'])} = {path};"
                case "trait", trait:
                    yield from self.trait(path, trait)
                case "type_alias", {"type": type, "generics": generics}:
                    names = angled([parameter["name"] for parameter in generics["params"]])
                    yield f"fn f{next(numbers)}{names}(it: {path}{names}) -> {self.type(type)} {{ it }}"
                case None, _:
                    pass  # another crate's item
                case other:
                    raise NotImplementedError(other)


print("// Written by record.py. It never changes.")
for file in sys.argv[1:]:
    print(*Crate(file).uses(), sep="\n")
