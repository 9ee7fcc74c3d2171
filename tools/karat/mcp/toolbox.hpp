// The tools. tools.json describes them, and most are passed on to a game: see src/debug/tools.hpp.
#pragma once

#include "mcp/games.hpp"
#include "mcp/json.hpp"

#include <string>

namespace karat::mcp {

class Toolbox {
public:
    explicit Toolbox(Launcher& launcher);

    [[nodiscard]] const Json& list() const { return list_; }
    /// A tool's failure is a result too. Throws RpcError only if there is no such tool.
    Json call(const std::string& name, const Json& arguments);

    Games games;

private:
    Json result_of(const Json& tool, const Json& arguments);
    /// Asks for a shorter page until the answer is small enough.
    Json fitting_answer(const std::string& name, Json arguments);
    Json use(const std::string& name, Json arguments);
    Json take_screenshot(Json arguments);

    Json list_;
};

} // namespace karat::mcp
