"""Writes binary glTF files."""

import json
import struct
from collections import defaultdict
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import ArrayLike

from .shapes import Floats, Shape

COMPONENT_TYPES = {"u1": 5121, "u2": 5123, "f4": 5126}
ACCESSOR_TYPES = {1: "SCALAR", 2: "VEC2", 3: "VEC3", 4: "VEC4", 16: "MAT4"}


def quaternion(axis: str, angle: ArrayLike) -> Floats:
    half = np.asarray(angle) / 2
    return np.stack([*(np.sin(half) * (axis == name) for name in "xyz"), np.cos(half)], axis=-1)


class Gltf:
    def __init__(self) -> None:
        self.lists: dict[str, list[dict[str, Any]]] = defaultdict(list)
        self.buffer = bytearray()
        self.roots: list[int] = []

    def add(self, kind: str, **fields: Any) -> int:
        self.lists[kind].append(fields)
        return len(self.lists[kind]) - 1

    def accessor(self, values: ArrayLike, dtype: str = "f4", **fields: Any) -> int:
        array = np.asarray(values).astype(f"<{dtype}")
        rows = array.reshape(len(array), -1)
        view = self.add(
            "bufferViews", buffer=0, byteOffset=len(self.buffer), byteLength=rows.nbytes
        )
        self.buffer += rows.tobytes() + bytes(-rows.nbytes % 4)
        return self.add(
            "accessors",
            bufferView=view,
            componentType=COMPONENT_TYPES[dtype],
            count=len(rows),
            type=ACCESSOR_TYPES[rows.shape[1]],
            min=rows.min(axis=0).tolist(),
            max=rows.max(axis=0).tolist(),
            **fields,
        )

    def material(self, name: str, roughness: float, metallic: float = 0, **fields: Any) -> int:
        factors = {"roughnessFactor": roughness, "metallicFactor": metallic}
        return self.add("materials", name=name, pbrMetallicRoughness=factors, **fields)

    def mesh(
        self, name: str, shape: Shape, material: int, morph: Floats | None = None, **attributes: int
    ) -> int:
        """With no NORMAL among the attributes, its faces are flat."""
        colors = np.pad(shape.colors.clip(0, 1), ((0, 0), (0, 1)), constant_values=1)
        attributes["POSITION"] = self.accessor(shape.points)
        attributes["COLOR_0"] = self.accessor(colors * 65535, "u2", normalized=True)
        indices = self.accessor(shape.triangles.ravel(), "u2")
        primitive = {"attributes": attributes, "indices": indices, "material": material}
        if morph is None:
            return self.add("meshes", name=name, primitives=[primitive])
        primitive["targets"] = [{"POSITION": self.accessor(morph)}]
        return self.add("meshes", name=name, primitives=[primitive], weights=[0])

    def node(self, name: str, parent: int | None = None, **fields: Any) -> int:
        index = self.add("nodes", name=name, **fields)
        if parent is None:
            self.roots.append(index)
        else:
            self.lists["nodes"][parent].setdefault("children", []).append(index)
        return index

    def animation(self, name: str, times: Floats, tracks: dict[tuple[int, str], Floats]) -> None:
        """Each track is named by a node and a property, and has a value for each time."""
        clock = self.accessor(times)
        self.add(
            "animations",
            name=name,
            samplers=[{"input": clock, "output": self.accessor(keys)} for keys in tracks.values()],
            channels=[
                {"sampler": index, "target": {"node": node, "path": path}}
                for index, (node, path) in enumerate(tracks)
            ],
        )

    def save(self, path: Path) -> None:
        document = {
            "asset": {"version": "2.0"},
            "scene": 0,
            "scenes": [{"nodes": self.roots}],
            "buffers": [{"byteLength": len(self.buffer)}],
            **self.lists,
        }
        text = json.dumps(document, separators=(",", ":")).encode()
        text += b" " * (-len(text) % 4)
        chunks = struct.pack("<I4s", len(text), b"JSON") + text
        chunks += struct.pack("<I4s", len(self.buffer), b"BIN") + self.buffer
        path.write_bytes(struct.pack("<4sII", b"glTF", 2, 12 + len(chunks)) + chunks)
