#include "ecs/interpolation.hpp"

#include <algorithm>
#include <limits>

namespace karat {

namespace {

void copy_changed(const Table& table, const Column& column, Stamp since, Jobs& jobs) {
    static_assert(detail::rows_per_job % chunk_rows == 0);
    detail::share_rows(jobs, table.size(), [&](std::size_t first, std::size_t end) {
        for (auto row = static_cast<std::uint32_t>(first); row < end; row += chunk_rows) {
            if (table.changed(column, row / chunk_rows) > since) {
                const std::size_t rows = std::min<std::size_t>(chunk_rows, end - row);
                std::memcpy(column.previous_at(row), column.at(row), rows * column.stride);
            }
        }
    });
}

} // namespace

void Interpolation::begin_tick(Jobs& jobs) {
    if (!wanted) {
        tick_began_ = std::numeric_limits<Stamp>::max();
        return;
    }
    for (const Table* table : store_->sorted_tables()) {
        for (const Column& column : table->columns()) {
            if (column.previous && table->changed(column) > copied_) {
                copy_changed(*table, column, copied_, jobs);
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
