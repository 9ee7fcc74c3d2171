"""Respells the enum values and types that the API's comments quote, and drops C++'s headers."""

import copy
import re
from collections.abc import Iterable

from generator import model
from generator.model import Api, Type
from generator.swift import names

_QUOTED_NAME = re.compile(r"`([A-Z]\w*)`")
_SEE_HEADER = re.compile(r" See \w+\.hpp\.")


def respelled(original: Api) -> Api:
    """`Alpha` gives `.alpha`. `World` does so only beside a value of the enum that has it."""
    api = copy.deepcopy(original)
    declared = [*api["enums"], *api["structs"], *api["classes"], *api["callbacks"]]
    types = {each["name"] for each in declared}
    cases = {value["name"] for enum in api["enums"] for value in enum["values"]} - types

    def respell(doc: str, beside: Iterable[Type]) -> str:
        enums = (model.enum_of(api, type_) for type_ in beside if type_["kind"] == "enum")
        near = {value["name"] for enum in enums for value in enum["values"]}

        def name(match: re.Match[str]) -> str:
            if match[1] in cases or match[1] in near:
                return f"`.{names.member(match[1])}`"
            return f"`{names.type_name(match[1])}`" if match[1] in types else match[0]

        return _QUOTED_NAME.sub(name, _SEE_HEADER.sub("", doc))

    for each in declared:
        each["doc"] = respell(each["doc"], [])
    for enum in api["enums"]:
        for value in enum["values"]:
            value["doc"] = respell(value["doc"], [{"kind": "enum", "name": enum["name"]}])
    for struct in api["structs"]:
        for field in struct["fields"]:
            field["doc"] = respell(field["doc"], [field["type"]])
    for function in api["functions"]:
        taken = [parameter["type"] for parameter in function["parameters"]]
        function["doc"] = respell(function["doc"], [*taken, function["result"]])
    return api
