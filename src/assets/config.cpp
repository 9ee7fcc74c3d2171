#include <karat/config.hpp>

#include "assets/config_loader.hpp"
#include "assets/registry.hpp"
#include "core/fail.hpp"

#include <charconv>

namespace karat {

namespace {

struct ConfigData final : AssetData {
    static constexpr std::string_view kind = "config";

    explicit ConfigData(Document parsed = {}) : document(std::move(parsed)) {}

    [[nodiscard]] std::vector<Fact> describe() const override {
        const Node root = document.root();
        const bool has_values = root.type() == ConfigType::Table || root.type() == ConfigType::List;
        return {{"values", has_values ? static_cast<std::int64_t>(root.size()) : 1}};
    }
    [[nodiscard]] std::size_t memory_size() const override { return document.memory_size(); }

    Document document;
};

[[noreturn]] void fail_key(std::string_view key) {
    fail(ErrorCode::InvalidArgument, fmt::format("'{}' is not a key of a config", key),
         R"(write keys as player.speed, waves[2].count or sizes["1.5x"])");
}

/// Removes the text before `end` and `end` itself, and returns the former.
std::string_view take_until(std::string_view& rest, std::string_view end, std::string_view key) {
    const std::size_t length = rest.find(end);
    if (length == std::string_view::npos) {
        fail_key(key);
    }
    const std::string_view taken = rest.substr(0, length);
    rest.remove_prefix(length + end.size());
    return taken;
}

std::size_t parse_index(std::string_view digits, std::string_view key) {
    std::size_t index = 0;
    const char* last = std::to_address(digits.end());
    const auto [end, error] = std::from_chars(std::to_address(digits.begin()), last, index);
    if (error != std::errc() || end != last) {
        fail_key(key);
    }
    return index;
}

/// Empty if an index is past the end of its list.
std::optional<Node> look_up(Node node, std::string_view key) {
    for (std::string_view rest = key; !rest.empty();) {
        if (rest.starts_with("[\"")) {
            rest.remove_prefix(2);
            node = node[take_until(rest, "\"]", key)];
        } else if (rest.starts_with('[')) {
            rest.remove_prefix(1);
            const std::size_t index = parse_index(take_until(rest, "]", key), key);
            if (node && index >= node.require(ConfigType::List).size()) {
                return std::nullopt;
            }
            node = node[index];
        } else {
            rest.remove_prefix(rest.size() < key.size() && rest.starts_with('.') ? 1 : 0);
            const std::string_view name = rest.substr(0, rest.find_first_of(".["));
            if (name.empty()) {
                fail_key(key);
            }
            rest.remove_prefix(name.size());
            node = node[name];
        }
    }
    return node;
}

std::optional<Node> find(AssetRegistry& registry, Asset asset, std::string_view key) {
    const std::optional<Node> node = look_up(registry.get<ConfigData>(asset).document.root(), key);
    return node && *node ? node : std::nullopt;
}

Node require(AssetRegistry& registry, Asset asset, std::string_view key) {
    if (const std::optional<Node> node = find(registry, asset, key)) {
        return *node;
    }
    const AssetEntry& entry = registry.entry(asset);
    throw Error(entry.failed ? entry.error
                             : ErrorInfo{.code = ErrorCode::NotFound,
                                         .message = fmt::format("there is no value at `{}`", key),
                                         .file = registry.files.locate(entry.path).name});
}

} // namespace

void flatten(Node node, std::vector<ConfigItem>& items) {
    ConfigItem& item = items.emplace_back(ConfigItem{node.type(), std::string(node.key())});
    switch (node.type()) {
    case ConfigType::Missing:
        break;
    case ConfigType::Boolean:
        item.integer = node.boolean() ? 1 : 0;
        break;
    case ConfigType::Integer:
        item.integer = node.integer();
        break;
    case ConfigType::Number:
        item.number = node.number();
        break;
    case ConfigType::Text:
        item.text = node.text();
        break;
    case ConfigType::List:
    case ConfigType::Table:
        item.integer = static_cast<std::int64_t>(node.size());
        for (const Node child : node.children()) {
            flatten(child, items);
        }
        break;
    }
}

Loader config_loader() {
    return {.kind = std::string(ConfigData::kind),
            .suffixes = {".json", ".toml"},
            .parse =
                [](LoadContext& context) {
                    return std::make_unique<ConfigData>(std::move(context.document()));
                },
            .fallback = [] { return std::make_unique<ConfigData>(); }};
}

Config::Config(Assets& assets, std::string_view path)
    : registry_(assets.registry_), asset_(registry_->load(path, ConfigData::kind)) {}

Config::~Config() {
    try {
        registry_->release(asset_);
    } catch (const std::exception&) { // NOLINT(bugprone-empty-catch): the game released it first.
    }
}

Asset Config::asset() const {
    return asset_;
}

ConfigType Config::type(std::string_view key) const {
    const std::optional<Node> node = find(*registry_, asset_, key);
    return node ? node->type() : ConfigType::Missing;
}

double Config::number(std::string_view key) const {
    return require(*registry_, asset_, key).number();
}

std::int64_t Config::integer(std::string_view key) const {
    return require(*registry_, asset_, key).integer();
}

bool Config::boolean(std::string_view key) const {
    return require(*registry_, asset_, key).boolean();
}

std::string Config::text(std::string_view key) const {
    return std::string(require(*registry_, asset_, key).text());
}

std::string Config::path(std::string_view key) const {
    return resolve_reference(registry_->files, registry_->entry(asset_).path, text(key));
}

double Config::number_or(std::string_view key, double fallback) const {
    require_finite(fallback, "the fallback");
    return type(key) != ConfigType::Missing ? number(key) : fallback;
}

std::int64_t Config::integer_or(std::string_view key, std::int64_t fallback) const {
    return type(key) != ConfigType::Missing ? integer(key) : fallback;
}

bool Config::boolean_or(std::string_view key, bool fallback) const {
    return type(key) != ConfigType::Missing ? boolean(key) : fallback;
}

std::string Config::text_or(std::string_view key, std::string_view fallback) const {
    return type(key) != ConfigType::Missing ? text(key) : std::string(fallback);
}

std::size_t Config::size(std::string_view key) const {
    const std::optional<Node> node = find(*registry_, asset_, key);
    return node ? node->size() : 0;
}

std::vector<std::string> Config::keys(std::string_view key) const {
    std::vector<std::string> names;
    for (const Node child :
         require(*registry_, asset_, key).require(ConfigType::Table).children()) {
        names.emplace_back(child.key());
    }
    return names;
}

std::vector<ConfigItem> Config::items(std::string_view key) const {
    std::vector<ConfigItem> all;
    flatten(require(*registry_, asset_, key), all);
    return all;
}

} // namespace karat
