"""What follows from the way in which objects lend each other."""

from generator import surface
from generator.model import Api, Function, Parameter


def _lenders(api: Api) -> list[tuple[str, str]]:
    """Pairs of a class and one that it lends, or that is made from it."""
    pairs = []
    for function in api["functions"]:
        if surface.lends_object(function):
            pairs.append((function["owner"], function["result"]["name"]))
        elif source := source_of(function):
            pairs.append((source["type"]["name"], function["owner"]))
    return pairs


def _reached(start: set[str], steps: list[tuple[str, str]]) -> set[str]:
    further = {end for begin, end in steps if begin in start} - start
    return _reached(start | further, steps) if further else start


def source_of(function: Function | None) -> Parameter | None:
    """The object that a constructor's result refers to, and so borrows."""
    if function is None or function["role"] != "constructor":
        return None
    return next((each for each in function["parameters"] if each["type"]["kind"] == "object"), None)


def lends_memory(function: Function) -> bool:
    return function["result"].get("mutable", False)


def parts_of_a_game(api: Api) -> set[str]:
    return _reached({"Game"}, _lenders(api))


def leading_to_memory(api: Api) -> set[str]:
    """The classes for which a `&mut` is of any use."""
    holders = {function["owner"] for function in api["functions"] if lends_memory(function)}
    return _reached(holders, [(lent, lender) for lender, lent in _lenders(api)])


def borrowers(api: Api) -> set[str]:
    """The classes that have a lifetime."""
    return {function["owner"] for function in api["functions"] if source_of(function)}
