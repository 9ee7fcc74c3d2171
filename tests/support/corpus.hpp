// The right answers that come with the corpus of real asset files.
#pragma once

#include <karat/files.hpp>

#include <map>
#include <sstream>
#include <string>
#include <vector>

namespace karat::test {

/// Cells by the names of their columns.
using Row = std::map<std::string, std::string>;

/// Empty where the corpus is absent.
inline std::vector<Row> read_answers(std::string_view folder) {
    const std::string path = join_path(folder, "expected.tsv");
    std::istringstream table(file_exists(path) ? read_text_file(path) : "");
    std::string header;
    std::getline(table, header);
    std::vector<Row> rows;
    for (std::string line; std::getline(table, line);) {
        std::istringstream names(header);
        std::istringstream cells(line);
        Row& row = rows.emplace_back();
        for (std::string name; std::getline(names, name, '\t');) {
            std::getline(cells, row[name], '\t');
        }
    }
    return rows;
}

} // namespace karat::test
