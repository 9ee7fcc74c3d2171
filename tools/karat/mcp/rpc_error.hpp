#pragma once

#include "mcp/json.hpp"

#include <stdexcept>
#include <string>
#include <utility>

namespace karat::mcp {

/// JSON-RPC's codes, and then the protocol's own.
enum class RpcCode {
    Parse = -32700,
    InvalidRequest = -32600,
    MethodNotFound = -32601,
    InvalidParams = -32602,
    Internal = -32603,
    ResourceNotFound = -32002,
    UnsupportedVersion = -32022,
};

/// A request that cannot be served. A tool that fails gives a result instead.
struct RpcError : std::runtime_error {
    RpcError(RpcCode kind, const std::string& message, Json details = nullptr)
        : std::runtime_error(message), code(kind), data(std::move(details)) {}

    RpcCode code;
    Json data;
};

} // namespace karat::mcp
