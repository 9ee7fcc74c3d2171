// A call of any function in the generated tables, with valid arguments that a test can then spoil.
#pragma once

#include "c_api/c_game.hpp"
#include "tables/tables.hpp"

#include <deque>
#include <map>
#include <memory>
#include <vector>

namespace karat::test {

/// One valid id for each class and each type of handle.
class Samples : public CGame {
public:
    /// Games with different `flavour`s share no texture, string, list or map.
    explicit Samples(int flavour = 0);
    Samples(const Samples&) = delete;
    Samples& operator=(const Samples&) = delete;
    ~Samples();

    /// Throws for a type that the API has gained, until it is given a sample.
    std::uint64_t id_of(std::string_view type);

private:
    std::map<std::string, std::uint64_t, std::less<>> ids_;
};

/// An argument, or a field or element of one.
struct Part {
    std::string path;
    const tables::Type* type;
    void* slot;
    /// Whether null is a mistake here.
    bool required;
    /// Whether it describes raw memory, about which no library can catch a lie.
    bool beside_pointer;

    template <typename T>
    void set(T value) const {
        *static_cast<T*>(slot) = value;
    }
};

class Call {
public:
    explicit Call(const tables::Function& function) : Call(function, std::make_unique<Samples>()) {}
    /// The kind of each part of a call, found without the cost of a game.
    static std::vector<tables::Kind> kinds_of(const tables::Function& function);

    /// Makes the call, and leaves any error pending.
    void make();
    /// Frees or destroys the result, and returns whether that worked.
    bool release_result();
    /// Runs a frame, in case the call left something harmful behind.
    void carry_on();

    std::vector<Part> parts;
    /// Callbacks that were passed and have not been released.
    static inline int live_callbacks = 0;

private:
    Call(const tables::Function& function, std::unique_ptr<Samples> samples);

    void* allocate(std::size_t size);
    void fill(const Part& part, bool in_struct);
    void fill_struct(const Part& part);

    const tables::Function* function_;
    std::deque<std::vector<std::max_align_t>> memory_;
    std::string text_ = testing::TempDir() + "karat-c-api-sample";
    std::unique_ptr<Samples> samples_;
    std::vector<void*> arguments_;
    void* result_;
};

} // namespace karat::test
