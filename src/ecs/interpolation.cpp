#include "ecs/interpolation.hpp"

#include <algorithm>
#include <limits>

namespace karat {

void Interpolation::begin_tick() {
    if (!wanted) {
        tick_began_ = std::numeric_limits<Stamp>::max();
        return;
    }
    for (const Table* table : store_->sorted_tables()) {
        for (const Column& column : table->columns()) {
            if (!column.previous || table->changed(column) <= copied_) {
                continue;
            }
            for (std::uint32_t row = 0; row < table->size(); row += chunk_rows) {
                if (table->changed(column, row / chunk_rows) > copied_) {
                    const std::size_t rows = std::min(chunk_rows, table->size() - row);
                    std::memcpy(column.previous_at(row), column.at(row), rows * column.stride);
                }
            }
        }
    }
    copied_ = store_->advance_clock();
    tick_began_ = copied_;
    store_->lists_appeared = true;
}

void Interpolation::end_tick() {
    for (const Entity entity : store_->appeared) {
        const auto [table, row] = store_->locate(entity);
        if (table == nullptr) {
            continue;
        }
        for (const Column& column : table->columns()) {
            if (column.previous) {
                copy_value(column.previous_at(row), column.at(row), column.stride);
            }
        }
    }
    store_->appeared.clear();
    store_->lists_appeared = false;
    tick_ended_ = store_->advance_clock();
}

void Interpolation::skip(Entity root) {
    if (!store_->lists_appeared) {
        return;
    }
    for (Entity entity = root; entity; entity = hierarchy_->next_in_tree(entity, root)) {
        store_->appeared.push_back(entity);
    }
}

void Interpolation::reset() {
    copied_ = 0;
    tick_began_ = 0;
    tick_ended_ = 0;
}

} // namespace karat
