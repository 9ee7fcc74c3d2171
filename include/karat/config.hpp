// Settings and game data from a JSON or TOML file.
//
//     const karat::Config tuning(game.assets(), "tuning.toml");
//     game.fixed_update([&](float dt) { x += tuning.number("player.speed") * dt; });
//
// Each call reads the asset as it is now, so a saved file takes effect at once.
#pragma once

#include <karat/api.hpp>
#include <karat/assets.hpp>

#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace karat {

/// What a config holds at a key.
enum class ConfigType : std::uint8_t {
    Missing, ///< Nothing, or JSON's null.
    Boolean, ///< True or false.
    Integer, ///< A number written without a point or an exponent.
    Number,  ///< Any other number.
    Text,    ///< A string, or one of TOML's dates and times.
    List,    ///< Values in order.
    Table,   ///< Values by name.
};

/// One value of a config, or the start of a list or table.
struct ConfigItem {
    ConfigType type = ConfigType::Missing; ///< Which of the fields below holds the value.
    std::string key;                       ///< Its name, if it is in a table.
    std::int64_t integer = 0; ///< An integer, 1 for true, or the length of a list or table.
    double number = 0;        ///< A number.
    std::string text;         ///< A text.
};

/// Reads a config asset by keys such as `player.speed`, `waves[2].count` or `sizes["1.5x"]`. Lists
/// count from 0, and the empty key is the whole file. It must not outlive its game.
class Config {
public:
    /// Loads the file, and holds a reference to it.
    Config(Assets& assets, std::string_view path);
    Config(const Config&) = delete;
    Config& operator=(const Config&) = delete;
    ~Config();

    /// The file's handle.
    [[nodiscard]] Asset asset() const;
    /// What is at a key. Everything is missing from a file that has failed to load.
    [[nodiscard]] ConfigType type(std::string_view key) const;

    /// The number at a key. It is an error if there is none.
    [[nodiscard]] double number(std::string_view key) const;
    /// The whole number at a key.
    [[nodiscard]] std::int64_t integer(std::string_view key) const;
    /// The true or false at a key.
    [[nodiscard]] bool boolean(std::string_view key) const;
    /// The text at a key.
    [[nodiscard]] std::string text(std::string_view key) const;
    /// The file that the text at a key names, found from the config's own folder.
    [[nodiscard]] std::string path(std::string_view key) const;

    /// As `number`, but `fallback` if the key is missing.
    [[nodiscard]] double number_or(std::string_view key, double fallback) const;
    /// As `integer`, but `fallback` if the key is missing.
    [[nodiscard]] std::int64_t integer_or(std::string_view key, std::int64_t fallback) const;
    /// As `boolean`, but `fallback` if the key is missing.
    [[nodiscard]] bool boolean_or(std::string_view key, bool fallback) const;
    /// As `text`, but `fallback` if the key is missing.
    [[nodiscard]] std::string text_or(std::string_view key, std::string_view fallback) const;

    /// How many values a list or table has, or 0 if the key is missing.
    [[nodiscard]] std::size_t size(std::string_view key = "") const;
    /// A table's names, in the file's order.
    [[nodiscard]] std::vector<std::string> keys(std::string_view key = "") const;
    /// Everything at a key, in the file's order, with each list or table before its values.
    [[nodiscard]] std::vector<ConfigItem> items(std::string_view key = "") const;

private:
    AssetRegistry* registry_;
    Asset asset_;
};

} // namespace karat
