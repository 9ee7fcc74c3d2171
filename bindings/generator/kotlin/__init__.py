"""The generated half of the Kotlin SDK. sdks/kotlin has the other."""

from collections import defaultdict
from collections.abc import Iterable

from generator import spelling, surface
from generator.kotlin import raw, widgets
from generator.kotlin.codecs import Codecs
from generator.kotlin.members import Members
from generator.kotlin.values import Values
from generator.model import Api

type Blocks = list[Iterable[str]]


def _public_file(namespace: str, blocks: Blocks) -> str:
    # Java finds a package's functions and constants in one class.
    header = [f'@file:JvmName("Karat{spelling.pascal(namespace)}")', "@file:JvmMultifileClass"]
    package = f"karat.{namespace}" if namespace else "karat"
    imports = [*(["import karat.*"] if namespace else []), "import karat.internal.*"]
    return spelling.source_file(header, [f"package {package}"], imports, *blocks)


def _internal_file(blocks: Iterable[Iterable[str]]) -> str:
    return spelling.source_file(["package karat.internal"], ["import karat.*"], *blocks)


def files(api: Api) -> dict[str, str]:
    """By their paths from the root of the sources."""
    values, members, codecs = Values(api), Members(api), Codecs(api)
    public: dict[tuple[str, str], Blocks] = defaultdict(list)
    internal: dict[str, Blocks] = defaultdict(list)
    for constant in api["constants"]:
        public[constant["namespace"], constant["topic"]].append(values.constant(constant))
    for enum in api["enums"]:
        public["", enum["topic"]].append(values.enum(enum))
    for struct in api["structs"]:
        # The runtime has views that guard their memory in the place of these.
        if not surface.holds_pointer(struct):
            public["", struct["topic"]].append(values.struct(struct))
            internal[struct["topic"]] += codecs.struct(struct)
    for callback in api["callbacks"]:
        public["", callback["topic"]].append(values.callback(callback))
        internal[callback["topic"]].append(codecs.callback(callback))
    for class_ in surface.classes(api):
        public["", class_.topic] += members.class_(class_)
    for namespace, functions in surface.free_functions(api).items():
        for function in functions:
            public[namespace, function["topic"]].append(members.function(function))
    public["", "widget_builder"].append(widgets.builder(api))

    texts = {
        "/".join(filter(None, ["karat", namespace, f"{spelling.pascal(topic)}Api.kt"])): (
            _public_file(namespace, blocks)
        )
        for (namespace, topic), blocks in public.items()
    }
    for topic, blocks in internal.items():
        texts[f"karat/internal/{spelling.pascal(topic)}Codecs.kt"] = _internal_file(blocks)
    texts["karat/internal/Tables.kt"] = _internal_file(codecs.tables())
    texts["karat/internal/Raw.kt"] = _internal_file(raw.blocks(api))
    return texts
