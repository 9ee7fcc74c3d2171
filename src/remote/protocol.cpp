#include "remote/protocol.hpp"

#include "remote/json_object.hpp"

namespace karat::remote {

Message error_message(const ErrorInfo& error) {
    return {"error", JsonObject()
                         .integer("code", static_cast<std::int32_t>(error.code))
                         .text("message", error.message)
                         .text("hint", error.hint)
                         .text("file", error.file)
                         .integer("line", error.line)
                         .text("context", error.context)
                         .take()};
}

ErrorInfo read_error(Node error) {
    constexpr auto last_code = static_cast<std::int32_t>(ErrorCode::Callback);
    return {.code = static_cast<ErrorCode>(error["code"].int32(0, last_code)),
            .message = std::string(error["message"].text()),
            .hint = std::string(error["hint"].text()),
            .file = std::string(error["file"].text()),
            .line = error["line"].int32(),
            .context = std::string(error["context"].text())};
}

} // namespace karat::remote
