// The queries of one world, each with the tables that it matches.
#pragma once

#include "ecs/store.hpp"

#include <karat/query.hpp>

#include <memory>
#include <mutex>
#include <span>
#include <unordered_map>
#include <vector>

namespace karat {

struct QueryState {
    struct Term {
        const ComponentType* type;
        TermKind kind;

        [[nodiscard]] bool writes() const {
            return kind == TermKind::Write || kind == TermKind::OptionalWrite;
        }
        [[nodiscard]] bool has_column() const { return kind <= TermKind::OptionalWrite; }
        [[nodiscard]] bool filters_rows() const { return kind >= TermKind::Changed; }
    };

    Query id;
    std::vector<Term> terms;
    /// A hash of its terms' names and kinds.
    std::uint64_t key = 0;
    bool filters_rows = false;
    /// Whether it matches paused entities in ticks too.
    bool sees_paused = false;
    /// In order of key.
    std::vector<Table*> tables;

    void offer(Table& table);
};

/// Parallel systems may make and look up queries. Tables are added only while none is running.
class QueryCache {
public:
    explicit QueryCache(Store& store);

    const QueryState& find_or_make(std::span<const QueryTerm> terms);
    [[nodiscard]] const QueryState& get(Query query) const;
    /// Has tables record what new `Added` terms ask about. It changes them, so no parallel system
    /// may be running, and it must come before the next structural change.
    void start_tracking();

private:
    Store* store_;
    mutable std::mutex mutex_;
    std::vector<std::unique_ptr<QueryState>> queries_;
    std::unordered_map<std::uint64_t, const QueryState*> by_key_;
    std::vector<ComponentType*> untracked_;
};

} // namespace karat
