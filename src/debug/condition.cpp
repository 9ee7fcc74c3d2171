#include "debug/condition.hpp"

#include "core/fail.hpp"
#include "core/number.hpp"
#include "debug/field_test.hpp"
#include "remote/json_object.hpp"
#include "storage/references.hpp"

#include <algorithm>

namespace karat::debug {

namespace {

constexpr std::size_t max_condition_size = 4096;

struct Term {
    const ComponentType* type = nullptr;
    bool is_negated = false;
    std::optional<FieldTest> test;

    [[nodiscard]] bool passes(const std::byte* value) const { return !test || test->passes(value); }
};

/// Terms with "and" between them.
struct Clause {
    /// What they ask of one entity.
    std::vector<Term> terms;
    std::optional<Entity> only;
    /// Whether those about anything else hold.
    bool rest_holds = true;
};

bool matches(const Table& table, std::uint32_t row, const Clause& clause) {
    return clause.only.value_or(table.entities()[row]) == table.entities()[row] &&
           std::ranges::all_of(clause.terms, [&](const Term& term) {
               return !term.test || term.passes(table.find(*term.type)->at(row));
           });
}

/// Appends until `found` has `most`.
void add_matches(const World& world, const Clause& clause, std::size_t most,
                 std::vector<Entity>& found) {
    for (const Table* table : world.impl().store.sorted_tables()) {
        const bool fits = std::ranges::all_of(clause.terms, [&](const Term& term) {
            return (table->find(*term.type) == nullptr) == term.is_negated;
        });
        const std::uint32_t rows = fits && clause.rest_holds ? table->size() : 0;
        for (std::uint32_t row = 0; row < rows && found.size() < most; ++row) {
            if (matches(*table, row, clause)) {
                found.push_back(table->entities()[row]);
            }
        }
    }
}

class ConditionReader {
public:
    ConditionReader(const ConditionScope& scope, std::string_view text)
        : scope_(&scope), text_(text), rest_(text) {
        if (text.size() > max_condition_size) {
            fail(ErrorCode::LimitExceeded,
                 fmt::format("a condition has at most {} bytes", max_condition_size));
        }
    }

    /// Those with "or" between them.
    std::vector<Clause> read_all() {
        std::vector<Clause> clauses = read_clauses();
        if (!peek().empty()) {
            refuse(fmt::format("'{}' should be 'and', 'or' or the end", peek()));
        }
        return clauses;
    }

    [[nodiscard]] std::vector<Entity> entities_of(std::span<const Clause> clauses) const {
        std::vector<Entity> found;
        for (const Clause& clause : clauses) {
            add_matches(scope_->inspector.world, clause, SIZE_MAX, found);
        }
        std::ranges::sort(found, {}, [](Entity entity) { return handle_index(entity.id); });
        found.erase(std::ranges::unique(found).begin(), found.end());
        return found;
    }

private:
    [[noreturn]] void refuse(std::string_view complaint) const {
        fail(ErrorCode::InvalidArgument, fmt::format("in \"{}\": {}", text_, complaint),
             "write such as: Player and Transform2D.y > 400, or count(Coin) == 0");
    }

    std::string_view peek() {
        constexpr std::string_view spaces = " \t\r\n";
        constexpr std::string_view signs = "<>=!";
        rest_.remove_prefix(std::min(rest_.find_first_not_of(spaces), rest_.size()));
        if (rest_.empty() || rest_.front() == '(' || rest_.front() == ')') {
            return rest_.substr(0, 1);
        }
        if (rest_.front() == '"' || rest_.front() == '\'') {
            const std::size_t end = rest_.find(rest_.front(), 1);
            if (end == std::string_view::npos) {
                refuse("a quotation mark is not closed");
            }
            return rest_.substr(0, end + 1);
        }
        return rest_.substr(0, signs.find(rest_.front()) != std::string_view::npos
                                   ? rest_.find_first_not_of(signs)
                                   : rest_.find_first_of(" \t\r\n<>=!()"));
    }

    std::string_view take(std::string_view wanted) {
        const std::string_view word = peek();
        if (word.empty()) {
            refuse(fmt::format("it ends where {} should be", wanted));
        }
        rest_.remove_prefix(word.size());
        return word;
    }

    bool skip(std::string_view word) {
        const bool found = peek() == word;
        rest_.remove_prefix(found ? word.size() : 0);
        return found;
    }

    Comparison read_comparison() {
        const std::string_view sign = take("a comparison");
        const std::optional<Comparison> comparison = comparison_named(sign);
        if (!comparison) {
            refuse(fmt::format("'{}' should be ==, !=, <, <=, > or >=", sign));
        }
        return *comparison;
    }

    static std::string_view unquoted(std::string_view word) {
        return word.front() == '"' || word.front() == '\'' ? word.substr(1, word.size() - 2) : word;
    }

    std::string read_json() {
        const std::string_view word = take("a value");
        if (const std::optional<double> number = parse_number(word)) {
            return fmt::to_string(*number);
        }
        const bool is_json = word == "true" || word == "false" || word == "null";
        return is_json ? std::string(word) : remote::quoted_json(unquoted(word));
    }

    bool compares_with(std::size_t count) {
        const Comparison comparison = read_comparison();
        const std::string_view word = take("a number");
        const std::optional<double> number = parse_number(word);
        if (!number) {
            refuse(fmt::format("'{}' should be a number", word));
        }
        return satisfies(static_cast<double>(count) <=> *number, comparison);
    }

    std::vector<Clause> read_clauses() {
        std::vector<Clause> clauses;
        do {
            Clause& clause = clauses.emplace_back();
            do {
                read_term(clause);
            } while (skip("and"));
        } while (skip("or"));
        return clauses;
    }

    void read_term(Clause& clause) {
        if (skip("count")) {
            if (!skip("(")) {
                refuse("'count' needs a query in brackets");
            }
            const std::size_t count = entities_of(read_clauses()).size();
            if (!skip(")")) {
                refuse("a bracket is not closed");
            }
            clause.rest_holds &= compares_with(count);
        } else if (skip("tick")) {
            clause.rest_holds &= compares_with(scope_->tick);
        } else if (skip("scene")) {
            const Comparison comparison = read_comparison();
            clause.rest_holds &= satisfies(scope_->scene <=> unquoted(take("a name")), comparison);
        } else if (const std::optional<Entity> entity = parse_entity_id(peek())) {
            take("an id");
            clause.rest_holds &= clause.only.value_or(*entity) == *entity;
            clause.only = entity;
        } else {
            add_term(clause, read_component_term());
        }
    }

    Term read_component_term() {
        Inspector& inspector = scope_->inspector;
        const bool is_negated = skip("not");
        const std::string_view word = take("a component");
        if (word == "(") {
            refuse("only 'count' takes brackets");
        }
        const std::size_t dot = word.find('.');
        Term term{&inspector.type(word.substr(0, dot)), is_negated};
        if (dot != std::string_view::npos) {
            if (is_negated) {
                refuse("'not' goes only before a component's name");
            }
            const Comparison comparison = read_comparison();
            term.test.emplace(inspector, word, comparison, read_json());
        }
        return term;
    }

    /// A type that no entity has is looked for among the resources and the events.
    void add_term(Clause& clause, const Term& term) const {
        const Inspector& inspector = scope_->inspector;
        if (inspector.count(*term.type) > 0) {
            clause.terms.push_back(term);
            return;
        }
        const Singletons& singleton = inspector.world.impl().singletons[term.type->index];
        bool found = singleton.has_resource && term.passes(singleton.resource.data());
        const ColumnView events = storage::pending_events(singleton);
        for (std::size_t index = 0; index < events.count && !found; ++index) {
            found = term.passes(events.data + (index * term.type->info.size));
        }
        clause.rest_holds &= found != term.is_negated;
    }

    const ConditionScope* scope_;
    std::string_view text_;
    std::string_view rest_;
};

} // namespace

bool holds(const ConditionScope& scope, std::string_view condition) {
    return std::ranges::any_of(
        ConditionReader(scope, condition).read_all(), [&](const Clause& clause) {
            // With nothing else to say which entity is meant, "not Enemy" is that there is none.
            if (!clause.only && std::ranges::all_of(clause.terms, &Term::is_negated)) {
                return clause.rest_holds && clause.terms.empty();
            }
            std::vector<Entity> found;
            add_matches(scope.inspector.world, clause, 1, found);
            return !found.empty();
        });
}

std::vector<Entity> find_entities(const ConditionScope& scope, std::string_view query) {
    ConditionReader reader(scope, query);
    return reader.entities_of(query.empty() ? std::vector<Clause>(1) : reader.read_all());
}

Entity find_entity(const ConditionScope& scope, std::string_view query) {
    const std::vector<Entity> found = find_entities(scope, query);
    if (found.empty()) {
        fail(ErrorCode::NotFound, fmt::format("no entity matches \"{}\"", query),
             "a resource needs no entity");
    }
    if (found.size() > 1) {
        fail(ErrorCode::InvalidArgument,
             fmt::format("{} entities match \"{}\", and one is needed", found.size(), query),
             fmt::format("give an id, such as {}; a resource needs no entity",
                         storage::entity_id(found.front())));
    }
    return found.front();
}

} // namespace karat::debug
