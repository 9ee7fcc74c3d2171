#include "mcp/server.hpp"

#include "mcp/replies.hpp"
#include "mcp/rpc_error.hpp"

#include <karat/error.hpp>

#include <fmt/format.h>

#include <algorithm>

namespace karat::mcp {

namespace {

constexpr int max_nesting = 64;
/// The time to read an ordered object grows with the square of its size.
constexpr int max_values = 10'000;
constexpr std::size_t max_waiting_calls = 256;
constexpr std::size_t max_rpc_error_size = 1000;
/// A signal that comes just before the wait for input is noticed after this.
constexpr double seconds_between_looks = 0.5;
constexpr double seconds_between_progress = 0.5;
/// At the end, for the call that is running, and then again for games to write their files and
/// quit. Hosts kill a server that takes much longer.
constexpr double seconds_to_end = 1.5;

Json parse_message(const std::string& line) {
    if (line.size() > max_line_size) {
        throw RpcError(RpcCode::InvalidRequest,
                       fmt::format("a line has at most {} bytes", max_line_size));
    }
    // The library would take it for the end.
    if (line.find('\0') != std::string::npos) {
        throw RpcError(RpcCode::Parse, "the line is not JSON: it has a zero byte");
    }
    int values = 0;
    const auto check = [&](int depth, Json::parse_event_t event, const Json&) {
        using Event = Json::parse_event_t;
        const bool opens = event == Event::object_start || event == Event::array_start;
        values += opens || event == Event::value ? 1 : 0;
        if ((opens && depth >= max_nesting) || values > max_values) {
            throw RpcError(RpcCode::InvalidRequest,
                           fmt::format("a message has at most {} values, nested at most {} deep",
                                       max_values, max_nesting));
        }
        return true;
    };
    try {
        return Json::parse(line, check);
    } catch (const Json::exception& failure) {
        // The library's text is "[code] cause".
        const std::string_view text = failure.what();
        throw RpcError(RpcCode::Parse,
                       fmt::format("the line is not JSON: {}", text.substr(text.find(' ') + 1)));
    }
}

bool is_request_id(const Json& id) {
    return id.is_string() || id.is_number_integer();
}

bool is_well_formed(const Json& message) {
    return member(message, "jsonrpc") == "2.0" && member(message, "method").is_string() &&
           (!message.contains("id") || is_request_id(message["id"]));
}

bool is_tool_call(const Json& message) {
    return is_well_formed(message) && message["method"] == "tools/call" && message.contains("id");
}

Json error_response(const Json& id, const RpcError& failure) {
    Json error = {{"code", static_cast<int>(failure.code)},
                  {"message", shortened(failure.what(), max_rpc_error_size)}};
    if (!failure.data.is_null()) {
        error["data"] = failure.data;
    }
    return {{"jsonrpc", "2.0"}, {"id", is_request_id(id) ? id : Json()}, {"error", error}};
}

Json response_to(const Json& request, Methods& methods) {
    const Json& id = request["id"];
    try {
        Json result =
            methods.serve(request["method"].get<std::string>(), member(request, "params"));
        return {{"jsonrpc", "2.0"}, {"id", id}, {"result", std::move(result)}};
    } catch (const RpcError& failure) {
        return error_response(id, failure);
    } catch (const std::exception& failure) {
        return error_response(id, {RpcCode::Internal, failure.what()});
    }
}

} // namespace

void Server::run() {
    while (!channel_.has_ended()) {
        if (!queue_.empty()) {
            const Json message = std::move(queue_.front());
            queue_.pop_front();
            serve(message);
        } else if (const auto line = channel_.read_line(seconds_between_looks)) {
            receive(*line);
        }
    }
    since_end_.emplace();
    methods_.tools.games.stop_all();
}

void Server::receive(const std::string& line) {
    if (line.size() <= max_line_size && line.find_first_not_of(" \t\r") == std::string::npos) {
        return;
    }
    Json message;
    try {
        message = parse_message(line);
        if (message.is_array() && (message.empty() || !methods_.allows_batches())) {
            throw RpcError(RpcCode::InvalidRequest,
                           "a batch needs the protocol's revision 2025-03-26, and a message in it");
        }
        if (is_tool_call(message) ||
            (message.is_array() && std::ranges::any_of(message, is_tool_call))) {
            enqueue(message);
        } else {
            serve(message);
        }
    } catch (const RpcError& failure) {
        channel_.write_line(one_line(error_response(member(message, "id"), failure)));
    }
}

void Server::enqueue(const Json& message) {
    if (queue_.size() >= max_waiting_calls) {
        throw RpcError(RpcCode::Internal,
                       fmt::format("{} calls are waiting already", max_waiting_calls));
    }
    for (const Json& each : message.is_array() ? message : Json::array({message})) {
        if (is_tool_call(each)) {
            wanted_.push_back(each["id"]);
        }
    }
    queue_.push_back(message);
}

void Server::serve(const Json& message) {
    std::optional<Json> response;
    if (message.is_array()) {
        for (const Json& each : message) {
            if (std::optional<Json> part = answer(each)) {
                (response ? *response : response.emplace()).push_back(std::move(*part));
            }
        }
    } else {
        response = answer(message);
    }
    if (response) {
        channel_.write_line(one_line(*response));
    }
}

std::optional<Json> Server::answer(const Json& message) {
    // This server asks nothing, but to answer a response could start an endless exchange.
    if (!message.contains("method") && (message.contains("result") || message.contains("error"))) {
        return std::nullopt;
    }
    if (!is_well_formed(message)) {
        return error_response(member(message, "id"),
                              {RpcCode::InvalidRequest,
                               R"(a request is an object with "jsonrpc": "2.0", a "method", )"
                               R"(and an "id" that is a string or an integer)"});
    }
    if (message.contains("id")) {
        return is_tool_call(message) ? answer_call(message)
                                     : std::optional(response_to(message, methods_));
    }
    if (message["method"] == "notifications/cancelled") {
        std::erase(wanted_, member(member(message, "params"), "requestId"));
    }
    return std::nullopt;
}

bool Server::is_wanted(const Json& id) const {
    return std::ranges::count(wanted_, id) > 0;
}

std::optional<Json> Server::answer_call(const Json& request) {
    const Json& id = request["id"];
    const Json& params = member(request, "params");
    if (!is_wanted(id)) {
        return std::nullopt;
    }
    call_ = Call{.id = id,
                 .progress_token = member(member(params, "_meta"), "progressToken"),
                 .starts_games = !member(params, "arguments").contains("game")};
    Json response = response_to(request, methods_);
    call_.reset();
    const auto found = std::ranges::find(wanted_, id);
    if (found == wanted_.end()) {
        return std::nullopt;
    }
    wanted_.erase(found);
    return std::optional(std::move(response));
}

Server::Wish Server::while_waiting(std::optional<std::int64_t> tick) noexcept {
    report_errors([&] {
        while (const std::optional<std::string> line = channel_.read_line(0)) {
            receive(*line);
        }
        if (call_ && is_wanted(call_->id)) {
            report_progress(tick);
        }
    });
    if (channel_.has_ended()) {
        wanted_.clear();
        if (!since_end_) {
            since_end_.emplace();
        }
        if (since_end_->seconds() > seconds_to_end) {
            return Wish::Abandon;
        }
    }
    if (!call_ || is_wanted(call_->id)) {
        return Wish::Wait;
    }
    return call_->starts_games ? Wish::Abandon : Wish::Interrupt;
}

void Server::report_progress(std::optional<std::int64_t> tick) {
    call_->tick = tick ? tick : call_->tick;
    if (!is_request_id(call_->progress_token) ||
        call_->since_progress.seconds() < seconds_between_progress) {
        return;
    }
    call_->since_progress.restart();
    // Seconds, since how many ticks a condition needs is not known.
    const Json params = {{"progressToken", call_->progress_token},
                         {"progress", call_->since_start.seconds()},
                         {"message", call_->tick ? fmt::format("at tick {}", *call_->tick)
                                                 : "waiting for the game"}};
    channel_.write_line(
        one_line({{"jsonrpc", "2.0"}, {"method", "notifications/progress"}, {"params", params}}));
}

} // namespace karat::mcp
