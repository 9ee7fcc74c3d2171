#include "mcp/methods.hpp"

#include "core/as_text.hpp"
#include "mcp/documents.hpp"
#include "mcp/rpc_error.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <span>

namespace karat::embedded {
std::span<const std::byte> mcp_instructions();
}

namespace karat::mcp {

namespace {

constexpr std::string_view stateless_version = "2026-07-28";
/// The newest is first.
constexpr std::array<std::string_view, 4> handshake_versions = {"2025-11-25", "2025-06-18",
                                                                "2025-03-26", "2024-11-05"};
constexpr const char* version_key = "io.modelcontextprotocol/protocolVersion";
constexpr const char* capabilities_key = "io.modelcontextprotocol/clientCapabilities";
constexpr const char* markdown = "text/markdown";
constexpr std::size_t list_page_size = 50;
/// Tools and documents change only when the program does.
constexpr int cache_milliseconds = 600'000;

std::string text_param(const Json& params, const char* key) {
    const Json& value = member(params, key);
    if (!value.is_string()) {
        throw RpcError(RpcCode::InvalidParams, fmt::format("'{}' must be given, as a string", key));
    }
    return value.get<std::string>();
}

Json all_versions() {
    Json versions = handshake_versions;
    versions.insert(versions.begin(), stateless_version);
    return versions;
}

Json server_info() {
    return {{"name", "karat"}, {"title", "Karat's debugger"}, {"version", KARAT_VERSION_TEXT}};
}

Json introduction() {
    return {{"capabilities", {{"tools", Json::object()}, {"resources", Json::object()}}},
            {"instructions", as_text(embedded::mcp_instructions())}};
}

/// A cursor is the index of its page's first item.
Json list_page(const char* key, const Json& items, const Json& params) {
    std::size_t first = 0;
    if (const Json& cursor = member(params, "cursor"); !cursor.is_null()) {
        do {
            first += list_page_size;
        } while (first < items.size() && cursor != std::to_string(first));
        if (first >= items.size()) {
            throw RpcError(RpcCode::InvalidParams, "the cursor is not one that this list gave");
        }
    }
    const std::size_t end = std::min(first + list_page_size, items.size());
    Json page = {{key, Json(items.begin() + static_cast<std::ptrdiff_t>(first),
                            items.begin() + static_cast<std::ptrdiff_t>(end))}};
    if (end < items.size()) {
        page["nextCursor"] = std::to_string(end);
    }
    return page;
}

Json resource_list() {
    Json resources = Json::array();
    for (const Resource& each : documents()) {
        resources.push_back({{"uri", each.uri},
                             {"name", each.uri.substr(uri_scheme.size())},
                             {"description", each.summary},
                             {"mimeType", markdown},
                             {"size", each.text.size()}});
    }
    return resources;
}

Json template_list() {
    const auto item = [](const char* uri, const char* name, const char* description) {
        return Json{{"uriTemplate", uri},
                    {"name", name},
                    {"description", description},
                    {"mimeType", markdown}};
    };
    return {item("karat://reference/{topic}", "reference",
                 "A topic of the API reference, such as world. karat://index lists them."),
            item("karat://manual/{+page}", "manual",
                 "A page of the manual, such as lua.md. karat://index lists them.")};
}

Json read_resource(const Json& params, RpcCode if_missing) {
    const std::string uri = text_param(params, "uri");
    const Resource* found = find_document(uri);
    if (found == nullptr) {
        throw RpcError(if_missing, "there is no such resource; karat://index lists them",
                       {{"uri", uri}});
    }
    const Json content = {{"uri", uri}, {"mimeType", markdown}, {"text", found->text}};
    return {{"contents", Json::array({content})}};
}

} // namespace

Json Methods::serve(std::string_view method, const Json& params) {
    if (!params.is_null() && !params.is_object()) {
        throw RpcError(RpcCode::InvalidParams, "'params' must be an object");
    }
    if (method == "initialize") {
        return initialize(params);
    }
    if (member(params, "_meta").contains(version_key)) {
        return serve_stateless(method, params);
    }
    if (method == "ping") {
        return Json::object();
    }
    if (agreed_version_.empty()) {
        throw RpcError(RpcCode::InvalidParams,
                       fmt::format("send initialize first, or give '{}' and '{}' in '_meta'",
                                   version_key, capabilities_key));
    }
    return serve_feature(method, params, false);
}

Json Methods::initialize(const Json& params) {
    const auto* found =
        std::ranges::find(handshake_versions, text_param(params, "protocolVersion"));
    // It is for the client to leave if it cannot speak the one that is offered instead.
    agreed_version_ = found != handshake_versions.end() ? *found : handshake_versions.front();
    Json result = {{"protocolVersion", agreed_version_}, {"serverInfo", server_info()}};
    result.update(introduction());
    return result;
}

Json Methods::serve_stateless(std::string_view method, const Json& params) {
    const Json& meta = params["_meta"];
    if (const std::string version = text_param(meta, version_key); version != stateless_version) {
        throw RpcError(RpcCode::UnsupportedVersion,
                       fmt::format("'_meta' can name only {}; earlier revisions begin with "
                                   "initialize",
                                   stateless_version),
                       {{"supported", all_versions()}, {"requested", version}});
    }
    if (!member(meta, capabilities_key).is_object()) {
        throw RpcError(RpcCode::InvalidParams,
                       fmt::format("'{}' must be given, as an object", capabilities_key));
    }
    Json result = {{"resultType", "complete"}};
    if (method == "server/discover") {
        result["supportedVersions"] = all_versions();
        result.update(introduction());
    } else {
        result.update(serve_feature(method, params, true));
    }
    if (method != "tools/call") {
        result.update({{"ttlMs", cache_milliseconds}, {"cacheScope", "public"}});
    }
    result["_meta"]["io.modelcontextprotocol/serverInfo"] = server_info();
    return result;
}

Json Methods::serve_feature(std::string_view method, const Json& params, bool is_stateless) {
    if (method == "tools/list") {
        return list_page("tools", tools.list(), params);
    }
    if (method == "tools/call") {
        const Json& arguments = member(params, "arguments");
        if (!arguments.is_null() && !arguments.is_object()) {
            throw RpcError(RpcCode::InvalidParams, "'arguments' must be an object");
        }
        return tools.call(text_param(params, "name"),
                          arguments.is_null() ? Json::object() : arguments);
    }
    if (method == "resources/list") {
        return list_page("resources", resource_list(), params);
    }
    if (method == "resources/templates/list") {
        return list_page("resourceTemplates", template_list(), params);
    }
    if (method == "resources/read") {
        return read_resource(params,
                             is_stateless ? RpcCode::InvalidParams : RpcCode::ResourceNotFound);
    }
    throw RpcError(RpcCode::MethodNotFound, fmt::format("there is no method '{}'", method));
}

} // namespace karat::mcp
