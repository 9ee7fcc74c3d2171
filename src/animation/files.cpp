#include "animation/files.hpp"

#include <fmt/format.h>

#include <array>

namespace karat {

Node versioned_root(LoadContext& context) {
    constexpr std::int32_t format_version = 1;
    const Node root = context.document().root().require(ConfigType::Table);
    if (const Node version = root["version"]; version && version.int32(1) > format_version) {
        context.fail(fmt::format("it is of version {}, and this engine reads up to version {}",
                                 version.int32(), format_version),
                     0, ErrorCode::Unsupported);
    }
    return root;
}

LoopMode read_loop(Node node) {
    if (node.type() == ConfigType::Boolean) {
        return node.boolean() ? LoopMode::Loop : LoopMode::Once;
    }
    constexpr std::array<std::string_view, 4> names{"automatic", "once", "loop", "ping_pong"};
    return node ? static_cast<LoopMode>(node.choice(names)) : LoopMode::Automatic;
}

Asset read_asset(LoadContext& context, Node node, std::string_view kind) {
    return node ? context.depend(node.text(), kind) : Asset();
}

} // namespace karat
