// The protocol's requests, in the revisions that begin with `initialize`, and in the stateless one,
// whose every request names it.
#pragma once

#include "mcp/json.hpp"
#include "mcp/toolbox.hpp"

#include <string_view>

namespace karat::mcp {

class Methods {
public:
    explicit Methods(Launcher& launcher) : tools(launcher) {}

    /// The request's result. Throws RpcError.
    Json serve(std::string_view method, const Json& params);
    [[nodiscard]] bool allows_batches() const { return agreed_version_ == "2025-03-26"; }

    Toolbox tools;

private:
    Json initialize(const Json& params);
    Json serve_stateless(std::string_view method, const Json& params);
    Json serve_feature(std::string_view method, const Json& params, bool is_stateless);

    /// Empty before `initialize`.
    std::string_view agreed_version_;
};

} // namespace karat::mcp
