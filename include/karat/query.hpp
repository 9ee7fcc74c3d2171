// Queries find the entities that have certain components, and hand them out as whole columns.
//
//     world.query<Transform2D, const Velocity, Without<Frozen>>().each(
//         [&](Transform2D& transform, const Velocity& velocity) { transform.x += velocity.x; });
//
// While a query runs, spawns, despawns and added or removed components wait until it ends.
#pragma once

#include <karat/api.hpp>
#include <karat/component.hpp>
#include <karat/entity.hpp>
#include <karat/jobs.hpp>

#include <cstddef>
#include <cstdint>
#include <memory>
#include <span>
#include <tuple>
#include <type_traits>
#include <utility>

namespace karat {

/// What a query asks about one component.
enum class TermKind : std::uint8_t {
    Read,          ///< The entity has it, and the query reads it.
    Write,         ///< The entity has it, and the query may change it. It is marked as changed.
    OptionalRead,  ///< As `Read` where the entity has it.
    OptionalWrite, ///< As `Write` where the entity has it.
    With,          ///< The entity has it.
    Without,       ///< The entity lacks it.
    /// It may have changed since this system last ran the query. Changes are tracked for chunks of
    /// 256 entities, so an entity's unchanged neighbours match too.
    Changed,
    /// The entity gained it since this system last ran the query. This is exact.
    Added,
};

/// One condition of a query.
struct QueryTerm {
    ComponentId component;          ///< Which component.
    TermKind kind = TermKind::Read; ///< What is asked about it.

    friend constexpr bool operator==(QueryTerm, QueryTerm) = default;
};

/// A set of terms whose matching tables a world keeps up to date. It lives as long as the world.
struct Query {
    std::uint64_t id = 0; ///< Opaque; 0 is null.

    friend constexpr bool operator==(Query, Query) = default;
};

/// Values of one component, side by side.
struct ColumnView {
    std::byte* data = nullptr; ///< The first value. Null when an optional component is absent.
    std::size_t count = 0;     ///< How many values there are.
    std::uint32_t stride = 0;  ///< Bytes from one value to the next.
    bool writable = false;     ///< Whether the values may be changed.
};

/// Keeps a column's memory from being freed, whatever happens to its world. It is for languages
/// that cannot stop a view from escaping. After a structural change the memory may hold other
/// entities.
class KeptMemory {
public:
    KARAT_CPP_ONLY explicit KeptMemory(std::shared_ptr<void> memory) : memory_(std::move(memory)) {}

private:
    std::shared_ptr<void> memory_;
};

class World;
struct QueryState;

/// One pass over a query's entities, a batch at a time. A batch is a whole table, or a run of its
/// rows under `Changed` and `Added`. The order is the same in every run of the game.
class QueryRun {
public:
    /// Starts a pass. Structural changes wait until it ends.
    QueryRun(World& world, Query query);
    QueryRun(const QueryRun&) = delete;
    QueryRun& operator=(const QueryRun&) = delete;
    ~QueryRun();

    /// Moves to the next batch. After the last one it ends the pass and returns false.
    bool next();
    /// Ends the pass early. The end of the system that started it does so too.
    void end() noexcept;

    /// The batch's entities.
    [[nodiscard]] std::span<const Entity> entities() const;
    /// The batch's values for the term at `index`, which reads or writes.
    [[nodiscard]] ColumnView column(std::size_t index) const;

    /// Keeps the memory of `column(index)` alive after the pass.
    [[nodiscard]] KeptMemory keep_column(std::size_t index) const;
    /// Keeps the memory of `entities()` alive after the pass.
    [[nodiscard]] KeptMemory keep_entities() const;

private:
    [[nodiscard]] bool is_open() const;
    void require_batch() const;

    World* world_;
    const QueryState* query_;
    std::uint64_t epoch_;
    std::uint64_t since_ = 0;
    std::uint64_t stamp_ = 0;
    std::size_t table_ = 0;
    std::uint32_t first_ = 0;
    std::uint32_t count_ = 0;
    bool open_ = true;
};

/// Query terms for C++. A plain `T` writes and `const T` reads. `Optional<T>` gives a pointer.
template <typename T>
struct Optional {};
template <typename T>
struct With {};
template <typename T>
struct Without {};
template <typename T>
struct Changed {};
template <typename T>
struct Added {};

namespace detail {

template <typename T>
struct Term {
    static_assert(!std::is_empty_v<T>, "a tag has no data: ask for With<Tag>");
    using Type = std::remove_const_t<T>;
    static constexpr TermKind kind = std::is_const_v<T> ? TermKind::Read : TermKind::Write;

    static auto column(const QueryRun& run, std::size_t index) {
        const ColumnView view = run.column(index);
        return std::tuple(std::span<T>(reinterpret_cast<T*>(view.data), view.count));
    }
    static std::tuple<T&> at(const std::tuple<std::span<T>>& column, std::size_t row) {
        return {std::get<0>(column)[row]};
    }
};

template <typename T>
struct Term<Optional<T>> : Term<T> {
    static constexpr TermKind kind =
        std::is_const_v<T> ? TermKind::OptionalRead : TermKind::OptionalWrite;

    static std::tuple<T*> at(const std::tuple<std::span<T>>& column, std::size_t row) {
        const std::span<T> values = std::get<0>(column);
        return {values.empty() ? nullptr : &values[row]};
    }
};

template <typename T, TermKind Kind>
struct FilterTerm {
    using Type = std::remove_const_t<T>;
    static constexpr TermKind kind = Kind;

    static std::tuple<> column(const QueryRun& /*run*/, std::size_t /*index*/) { return {}; }
    static std::tuple<> at(std::tuple<> /*column*/, std::size_t /*row*/) { return {}; }
};

template <typename T>
struct Term<With<T>> : FilterTerm<T, TermKind::With> {};
template <typename T>
struct Term<Without<T>> : FilterTerm<T, TermKind::Without> {};
template <typename T>
struct Term<Changed<T>> : FilterTerm<T, TermKind::Changed> {};
template <typename T>
struct Term<Added<T>> : FilterTerm<T, TermKind::Added> {};

/// Passes `first` only to a function that takes it.
template <typename Function, typename First, typename... Rest>
void call_with_optional_first(Function& function, First first, std::tuple<Rest...> rest) {
    if constexpr (std::is_invocable_v<Function&, Rest...>) {
        std::apply(function, rest);
    } else {
        std::apply(function, std::tuple_cat(std::tuple(first), rest));
    }
}

} // namespace detail

/// A query with C++ types, from `World::query`.
template <typename... Terms>
class QueryOf {
public:
    QueryOf(World& world, Query query) : world_(&world), query_(query) {}

    /// Calls `function` for each entity, with a reference for each term that reads or writes. Its
    /// first parameter may be the Entity.
    template <typename Function>
    void each(Function function) const {
        const auto all_at_once = [](std::size_t count, const auto& body) { body(0, count); };
        each(function, all_at_once, std::index_sequence_for<Terms...>());
    }

    /// As `each`, but shares large tables among the workers. `function` must change only what it
    /// is given, and must not call the world.
    template <typename Function>
    void each_parallel(Jobs& jobs, const Function& function) const {
        const auto shared = [&jobs](std::size_t count, const auto& body) {
            detail::share_rows(jobs, count, body);
        };
        each(function, shared, std::index_sequence_for<Terms...>());
    }

    /// Calls `function` for each batch, with a std::span for each term that reads or writes. Its
    /// first parameter may be a std::span<const Entity>.
    template <typename Function>
    void each_batch(Function function) const {
        each_batch(function, std::index_sequence_for<Terms...>());
    }

    [[nodiscard]] Query id() const { return query_; }

private:
    template <typename Function, typename Divide, std::size_t... Index>
    void each(Function& function, Divide divide, std::index_sequence<Index...> /*terms*/) const {
        QueryRun run(*world_, query_);
        while (run.next()) {
            const std::span<const Entity> entities = run.entities();
            [[maybe_unused]] const std::tuple<decltype(detail::Term<Terms>::column(run, 0))...>
                columns{detail::Term<Terms>::column(run, Index)...};
            divide(entities.size(), [=, &function](std::size_t first, std::size_t end) {
                for (std::size_t row = first; row < end; ++row) {
                    detail::call_with_optional_first(
                        function, entities[row],
                        std::tuple_cat(detail::Term<Terms>::at(std::get<Index>(columns), row)...));
                }
            });
        }
    }

    template <typename Function, std::size_t... Index>
    void each_batch(Function& function, std::index_sequence<Index...> /*terms*/) const {
        QueryRun run(*world_, query_);
        while (run.next()) {
            detail::call_with_optional_first(
                function, run.entities(),
                std::tuple_cat(detail::Term<Terms>::column(run, Index)...));
        }
    }

    World* world_;
    Query query_;
};

} // namespace karat
