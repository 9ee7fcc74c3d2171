#include "mcp/toolbox.hpp"

#include "core/as_text.hpp"
#include "mcp/documents.hpp"
#include "mcp/replies.hpp"
#include "mcp/rpc_error.hpp"

#include <karat/error.hpp>

#include <fmt/format.h>

#include <algorithm>
#include <span>

namespace karat::embedded {
std::span<const std::byte> mcp_tools();
}

namespace tinygltf {
// The engine links it for models, but its header declares this only with the implementation.
std::string base64_encode(const unsigned char* bytes, unsigned int size);
} // namespace tinygltf

namespace karat::mcp {

namespace {

/// A megabyte in base64, which is the most that some hosts take.
constexpr std::size_t max_png_size = 750'000;

/// Puts the members of the shared object NAME in place of each key "$NAME". Many hosts cannot
/// follow JSON Schema's own references.
Json with_shared(const Json& value, const Json& shared) {
    if (!value.is_object()) {
        return value;
    }
    Json whole = Json::object();
    for (const auto& [key, part] : value.items()) {
        if (key.starts_with('$')) {
            whole.update(with_shared(shared.at(key.substr(1)), shared));
        } else {
            whole[key] = with_shared(part, shared);
        }
    }
    return whole;
}

Document as_document(std::string_view tool, const Json& arguments) {
    return Document::from_json(one_line(arguments), fmt::format("the arguments of {}", tool));
}

Json text_result(std::string_view text) {
    const Json item = {{"type", "text"}, {"text", text}};
    return {{"content", Json::array({item})}};
}

std::string capped(const std::string& text, std::string_view hint) {
    return text.size() <= max_reply_size
               ? text
               : fmt::format("{}\n{}", shortened(text, max_reply_size - hint.size() - 1), hint);
}

/// Arguments are no file, so their line is no news.
std::string error_text(const std::exception& failure) {
    const auto* error = dynamic_cast<const Error*>(&failure);
    if (error == nullptr || !error->info().file.starts_with("the arguments of ")) {
        return failure.what();
    }
    const ErrorInfo& info = error->info();
    return info.hint.empty() ? info.message
                             : fmt::format("{}\n  hint: {}", info.message, info.hint);
}

Json read_document(Node arguments) {
    arguments.allow_only({"uri"});
    const Resource* found = find_document(arguments["uri"].text_or("karat://index"));
    if (found == nullptr) {
        arguments["uri"].fail("names no document", "leave it out for the index");
    }
    return text_result(capped(found->text, "The tool `search_docs` finds what is left out."));
}

} // namespace

Toolbox::Toolbox(Launcher& launcher) : games(launcher) {
    const Json file = Json::parse(as_text(embedded::mcp_tools()));
    for (const Json& entry : file["tools"]) {
        Json tool = with_shared(entry, file["shared"]);
        tool["inputSchema"].update({{"type", "object"}, {"additionalProperties", false}});
        list_.push_back(std::move(tool));
    }
}

Json Toolbox::call(const std::string& name, const Json& arguments) {
    const auto tool = std::ranges::find_if(list_, [&](Json& each) { return each["name"] == name; });
    if (tool == list_.end()) {
        throw RpcError(RpcCode::InvalidParams, fmt::format("there is no tool '{}'", name));
    }
    try {
        return result_of(*tool, arguments);
    } catch (const std::exception& failure) {
        constexpr std::size_t longest_error = 6000;
        Json result = text_result(shortened(error_text(failure), longest_error));
        result["isError"] = true;
        return result;
    }
}

Json Toolbox::result_of(const Json& tool, const Json& arguments) {
    const std::string name = tool["name"].get<std::string>();
    if (name == "read_docs") {
        return read_document(as_document(name, arguments).root());
    }
    if (name == "screenshot") {
        return take_screenshot(arguments);
    }
    Json answer = fitting_answer(name, arguments);
    if (!tool.contains("outputSchema")) {
        return text_result(capped(one_line(answer),
                                  "This is too long. Ask for less: one component or field with "
                                  "`path` or `values`, or a narrower `query`."));
    }
    // Structured content is sent as text too, so only a status has it, which is short.
    for (Json& value : answer) {
        constexpr std::size_t longest_text = 3000;
        if (value.is_string()) {
            value = shortened(value.get<std::string>(), longest_text);
        }
    }
    Json result = text_result(one_line(answer));
    result["structuredContent"] = std::move(answer);
    return result;
}

Json Toolbox::fitting_answer(const std::string& name, Json arguments) {
    while (true) {
        Json answer = use(name, arguments);
        const std::size_t size = one_line(answer).size();
        if (size <= max_reply_size || !answer.contains("total")) {
            return answer;
        }
        const Json& offset = member(arguments, "offset");
        const auto total = answer["total"].get<std::size_t>();
        const std::size_t first = std::min(offset.is_null() ? 0 : offset.get<std::size_t>(), total);
        const std::size_t count = answer.value("next_offset", total) - first;
        if (count <= 1) {
            return answer;
        }
        arguments["limit"] = std::max<std::size_t>(count * max_reply_size / size, 1);
    }
}

Json Toolbox::use(const std::string& name, Json arguments) {
    const Document given = as_document(name, arguments);
    if (name == "launch") {
        return games.launch(given.root());
    }
    if (name == "attach") {
        return games.attach(given.root());
    }
    if (name == "run_twice") {
        return compare_runs(games.launcher, given.root());
    }
    if (name == "search_docs") {
        return search_documents(given.root());
    }

    OpenGame& game = games.find(given.root()["game"]);
    if (name == "stop") {
        given.root().allow_only({"game"});
        return games.stop(given.root()["game"]);
    }
    arguments.erase("game");
    const Document rest = as_document(name, arguments);
    if (name == "output") {
        return game.output(rest.root());
    }
    if (name == "record") {
        return game.record(rest.root());
    }
    if (name == "replay") {
        return game.replay(games.launcher, rest.root());
    }
    return game.ask(name, arguments);
}

Json Toolbox::take_screenshot(Json arguments) {
    Json facts = use("screenshot", arguments);
    const Document given = as_document("screenshot", arguments);
    const std::string& png = games.find(given.root()["game"]).playtest->attachment();
    while (png.size() > max_png_size) {
        arguments["max_size"] = std::max(facts["width"].get<int>(), facts["height"].get<int>()) - 1;
        facts = use("screenshot", arguments);
    }
    const std::string data = tinygltf::base64_encode(
        reinterpret_cast<const unsigned char*>(png.data()), static_cast<unsigned int>(png.size()));
    Json result = text_result(one_line(facts));
    result["content"].push_back({{"type", "image"}, {"mimeType", "image/png"}, {"data", data}});
    return result;
}

} // namespace karat::mcp
