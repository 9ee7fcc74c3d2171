#include "mcp/documents.hpp"

#include "core/as_text.hpp"
#include "mcp/replies.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cctype>
#include <iterator>
#include <span>
#include <sstream>
#include <tuple>

namespace karat::embedded {
std::span<const std::byte> mcp_reference();
std::span<const std::byte> mcp_manual();
} // namespace karat::embedded

namespace karat::mcp {

namespace {

std::string_view text_before(std::string_view text, std::string_view mark) {
    return text.substr(0, text.find(mark));
}

/// What follows each `mark`, up to the next.
std::vector<std::string_view> parts_after(std::string_view text, std::string_view mark) {
    std::vector<std::string_view> parts;
    for (std::size_t at = text.find(mark); at != std::string_view::npos; at = text.find(mark)) {
        text.remove_prefix(at + mark.size());
        parts.push_back(text_before(text, mark));
    }
    return parts;
}

std::string first_sentence(std::string_view text) {
    // A topic may have no introduction, and start with a type's heading.
    std::string paragraph(text_before(text.substr(text.find_first_not_of("# \n")), "\n\n"));
    std::ranges::replace(paragraph, '\n', ' ');
    const std::size_t end = paragraph.find(". ");
    return end == std::string::npos ? paragraph : paragraph.substr(0, end + 1);
}

std::vector<Resource> read_documents() {
    std::vector<Resource> all = {{"karat://index", "Lists the reference and the manual."}};
    std::string index = "# Karat's documents\n\n## The API reference\n\n";
    const auto add = [&](Resource resource) {
        index += fmt::format("- {} {}\n", resource.uri, resource.summary);
        all.push_back(std::move(resource));
    };
    for (const std::string_view topic : parts_after(as_text(embedded::mcp_reference()), "\n## ")) {
        const std::string_view name = text_before(topic, "\n");
        add({fmt::format("karat://reference/{}", name), first_sentence(topic.substr(name.size())),
             fmt::format("## {}", topic)});
    }
    index += "\n## The manual\n\n";
    for (const std::string_view page : parts_after(as_text(embedded::mcp_manual()), "\f")) {
        const std::string_view path = text_before(page, "\n");
        const std::string_view text = page.substr(path.size() + 1);
        const std::string_view heading = text_before(text, "\n");
        add({fmt::format("karat://manual/{}", path),
             std::string(heading.starts_with("# ") ? heading.substr(2) : heading),
             std::string(text)});
    }
    all.front().text = index;
    return all;
}

std::string in_lower_case(std::string_view text) {
    std::string lower(text);
    for (char& letter : lower) {
        letter = static_cast<char>(std::tolower(static_cast<unsigned char>(letter)));
    }
    return lower;
}

struct Passage {
    const Resource* resource;
    std::string_view text;
    std::string lower;
};

/// A passage starts at a heading, and in the reference at each function too.
std::vector<Passage> read_passages() {
    std::vector<Passage> passages;
    for (const Resource& resource : std::span(documents()).subspan(1)) {
        const bool is_reference = resource.uri.starts_with("karat://reference/");
        const std::string_view text = resource.text;
        bool in_code = false;
        for (std::size_t start = 0, at = 0; start < text.size();) {
            const std::size_t line_end = text.find('\n', at);
            at = line_end == std::string_view::npos ? text.size() : line_end + 1;
            const std::string_view rest = text.substr(at);
            in_code = in_code != rest.starts_with("```");
            if (rest.empty() || (!in_code && rest.starts_with('#')) ||
                (is_reference && rest.starts_with("- `"))) {
                std::string_view passage = text.substr(start, at - start);
                passage = passage.substr(0, passage.find_last_not_of('\n') + 1);
                passages.push_back({&resource, passage, in_lower_case(passage)});
                start = at;
            }
        }
    }
    return passages;
}

} // namespace

const std::vector<Resource>& documents() {
    static const std::vector<Resource> all = read_documents();
    return all;
}

const Resource* find_document(std::string_view uri) {
    const auto found = std::ranges::find(documents(), text_before(uri, "#"), &Resource::uri);
    return found != documents().end() ? &*found : nullptr;
}

Json search_documents(Node arguments) {
    constexpr std::size_t usual_passages = 5;
    constexpr std::size_t longest_passage = 4000;
    constexpr std::size_t most_words = 20;
    arguments.allow_only({"query", "offset", "limit"});
    std::istringstream query(in_lower_case(arguments["query"].text()));
    const std::vector<std::string> words{std::istream_iterator<std::string>(query), {}};
    if (words.empty() || words.size() > most_words) {
        arguments["query"].fail(fmt::format("must have from 1 to {} words", most_words));
    }

    static const std::vector<Passage> passages = read_passages();
    // The best has the most words in its heading or its function's name, and little else there.
    std::vector<std::tuple<std::size_t, std::size_t, const Passage*>> found;
    for (const Passage& passage : passages) {
        const auto missing_from = [&](std::string_view text) -> std::size_t {
            return std::ranges::count_if(words, [&](const std::string& word) {
                return text.find(word) == std::string_view::npos;
            });
        };
        if (missing_from(passage.lower) == 0) {
            const std::string_view name = text_before(text_before(passage.lower, "\n"), "(");
            const std::size_t missing = missing_from(name);
            found.emplace_back(missing, missing == 0 ? name.size() : passage.text.size(), &passage);
        }
    }
    std::ranges::sort(found);

    const remote::Page page(arguments, found.size(), usual_passages);
    Json answer = header_of(page);
    answer["passages"] = Json::array();
    for (const auto& [missing, size, passage] : std::span(found).subspan(page.first, page.count)) {
        answer["passages"].push_back(
            {{"uri", passage->resource->uri}, {"text", shortened(passage->text, longest_passage)}});
    }
    return answer;
}

} // namespace karat::mcp
