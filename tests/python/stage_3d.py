"""A dark 3D stage whose pictures can be worked out by hand, and a writer of small glTF files."""

import base64
import json
import math

import numpy as np
import pytest
from studio import SIDE, Studio

import karat
from karat import Camera3D, Environment3D, Mesh3D, PostProcess, Transform3D

RENDERERS = ["wgpu", "vulkan", "gl"]
PIXELS_PER_METRE = SIDE // 4
BLACK, WHITE, MAGENTA = (0, 0, 0), (255, 255, 255), (255, 0, 255)
RED, GREEN, BLUE = (255, 0, 0), (0, 255, 0), (0, 0, 255)
CORNERS = [(-0.5, -0.5, 0), (0.5, -0.5, 0), (0.5, 0.5, 0), (-0.5, 0.5, 0)]
TWO_TRIANGLES = [0, 1, 2, 0, 2, 3]


def srgb(light):
    light = np.clip(light, 0, 1)
    return 255 * np.where(light <= 0.0031308, light * 12.92, 1.055 * light ** (1 / 2.4) - 0.055)


def at(picture, x, y):
    """The pixel that shows a point, in metres from the middle with y up."""
    middle = SIDE // 2
    return picture[
        math.floor(middle - y * PIXELS_PER_METRE), math.floor(middle + x * PIXELS_PER_METRE)
    ]


def turn(axis, degrees):
    return karat.math.quat_from_axis_angle(axis, math.radians(degrees))


class Stage3D(Studio):
    """An orthographic camera at z = 10 sees from -2 to 2 metres, with no sky and no tone curve."""

    def __init__(self, folder, **config):
        super().__init__(folder, **config)
        self.models = self.game.models
        self.graphics = self.game.graphics_3d
        self.graphics.set_quality(msaa=False, shadow_size=256)
        self.camera = self.game.spawn(
            Transform3D(z=10),
            Camera3D(projection="orthographic", height=4),
            Environment3D(intensity=0, shows_sky=False),
            PostProcess(tone_map="none"),
        )
        self.square = self.models.create_mesh(
            "square", positions=CORNERS, indices=TWO_TRIANGLES, uvs=[(0, 1), (1, 1), (1, 0), (0, 0)]
        )
        self.made = 0

    def material(self, **fields):
        self.made += 1
        return self.models.create_material(f"material {self.made}", **fields)

    def unlit(self, color=WHITE, **fields):
        return self.material(lighting="unlit", color=color, **fields)

    def put(self, material, x=0, y=0, z=0, size=1, model=None, rotation=(0, 0, 0, 1), **fields):
        place = Transform3D(
            x=x, y=y, z=z, rotation=rotation, scale_x=size, scale_y=size, scale_z=size
        )
        return self.game.spawn(
            place, Mesh3D(model=model or self.square, material=material, **fields)
        )

    def texture(self, rows, **sampling):
        self.made += 1
        pixels = np.array([[(*color, 255)[:4] for color in row] for row in rows], np.uint8)
        return self.game.graphics.create_texture(f"texture {self.made}", pixels, **sampling)


@pytest.fixture
def scene(folder):
    with Stage3D(folder) as stage:
        yield stage


@pytest.fixture(params=RENDERERS)
def each_renderer(folder, request):
    with Stage3D(folder, renderer=request.param) as stage:
        yield stage
        assert stage.errors == []


@pytest.fixture
def unseen(folder):
    with Stage3D(folder, renderer="null") as stage:
        yield stage


class Gltf:
    def __init__(self):
        self.root = {"asset": {"version": "2.0"}, "accessors": [], "bufferViews": [], "buffers": []}

    def array(self, values, dtype="<f4"):
        values = np.array(values, dtype)
        width = values.shape[1] if values.ndim == 2 else 1
        index = len(self.root["buffers"])
        uri = "data:application/octet-stream;base64," + base64.b64encode(values.tobytes()).decode()
        self.root["buffers"].append({"uri": uri, "byteLength": values.nbytes})
        self.root["bufferViews"].append({"buffer": index, "byteLength": values.nbytes})
        self.root["accessors"].append(
            {
                "bufferView": index,
                "componentType": {"<f4": 5126, "<u2": 5123}[dtype],
                "count": len(values),
                "type": {1: "SCALAR", 16: "MAT4"}.get(width, f"VEC{width}"),
            }
        )
        return index

    def square(self, **attributes):
        return {
            "attributes": {"POSITION": self.array(CORNERS), **attributes},
            "indices": self.array(TWO_TRIANGLES, "<u2"),
        }

    def animation(self, name, node, path, times, values, interpolation="LINEAR"):
        sampler = {"input": self.array(times), "output": self.array(values)}
        self.root.setdefault("animations", []).append(
            {
                "name": name,
                "samplers": [sampler | {"interpolation": interpolation}],
                "channels": [{"sampler": 0, "target": {"node": node, "path": path}}],
            }
        )

    def text(self, **members):
        return json.dumps(self.root | members)
