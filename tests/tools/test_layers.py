import pytest

from dev import layers

TREE = {
    "include/karat/error.hpp": "#include <string_view>",
    "include/karat/world.hpp": "#include <karat/error.hpp>",
    "include/karat/game.hpp": "#include <karat/world.hpp>",
    "src/core/fail.hpp": "#include <fmt/format.h>",
    "src/ecs/table.hpp": '#include "core/fail.hpp"',
    "src/text/CMakeLists.txt": "karat_module(text PUBLIC karat_core) # not karat_render",
    "src/text/font.hpp": "#include <karat/world.hpp>",
    "src/render/CMakeLists.txt": "karat_module(render PRIVATE karat_text)",
    "src/render/queue.hpp": '#include "text/font.hpp"',
    "src/providers/gpu/wgpu/device.hpp": '#include <wgpu.h>\n#include "render/queue.hpp"',
    "src/app/game.cpp": '#include "providers/gpu/wgpu/device.hpp"',
}


def check(root, changes):
    for name, text in (TREE | changes).items():
        (root / name).parent.mkdir(parents=True, exist_ok=True)
        (root / name).write_text(text)
    return layers.check(root)


def test_a_tree_that_follows_the_rules_passes(tmp_path):
    assert check(tmp_path, {}) == []


@pytest.mark.parametrize(
    ("file", "include", "reason"),
    [
        ("src/core/a.cpp", '"ecs/table.hpp"', "core may not use ecs"),
        ("src/core/a.cpp", '"../ecs/table.hpp"', "core may not use ecs"),
        ("src/core/a.cpp", "<karat/world.hpp>", "core may not use ecs"),
        ("src/ecs/a.cpp", '"text/font.hpp"', "ecs may not use text"),
        ("src/text/a.cpp", '"render/queue.hpp"', "does not declare karat_render"),
        ("src/render/a.cpp", '"providers/gpu/wgpu/device.hpp"', "render may not use providers"),
        ("src/providers/gpu/wgpu/a.cpp", "<karat/game.hpp>", "providers may not use app"),
        ("src/app/a.cpp", "<SDL3/SDL.h>", "only src/providers"),
        ("src/render/a.cpp", "<webgpu/webgpu.h>", "only src/providers"),
        ("include/karat/log.hpp", "<karat/world.hpp>", "core may not use ecs"),
        ("include/karat/log.hpp", "<spdlog/logger.h>", "only the standard library"),
        ("include/karat/log.hpp", '"core/fail.hpp"', "only the standard library"),
    ],
)
def test_a_wrong_include_is_named_with_its_line(tmp_path, file, include, reason):
    [problem] = check(tmp_path, {file: f"// A comment.\r\n#  include {include}\r\n"})
    assert problem.startswith(f"{file}:2: ")
    assert reason in problem


def test_a_public_header_needs_an_owner(tmp_path):
    [problem] = check(tmp_path, {"include/karat/stray.hpp": ""})
    assert "stray.hpp: add this header to PUBLIC_HEADERS" in problem


def test_features_may_not_declare_each_other(tmp_path):
    [problem] = check(tmp_path, {"src/text/CMakeLists.txt": "karat_module(text karat_render)"})
    assert "depend on each other" in problem
