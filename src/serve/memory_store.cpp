#include "serve/store.hpp"

namespace karat::serve {

namespace {

class MemoryStore final : public Store {
public:
    MemoryStore() { waiting_.push_back({.kind = StoreEvent::Kind::Loaded, .instance = 1}); }

    void append(std::span<const std::byte> change) override {
        waiting_.push_back({.data = {change.begin(), change.end()}});
    }
    // There is no other instance to tell, and none will come.
    void post(std::uint64_t /*instance*/, std::span<const std::byte> /*mail*/) override {}
    void checkpoint(std::span<const std::byte> /*state*/) override {}

    void poll(double now, std::vector<StoreEvent>& events) override {
        for (StoreEvent& event : waiting_) {
            event.time_ms = static_cast<std::uint64_t>(now * 1000);
            events.push_back(std::move(event));
        }
        waiting_.clear();
    }
    void flush() override {}
    [[nodiscard]] std::size_t backlog() const override { return 0; }

private:
    std::vector<StoreEvent> waiting_;
};

} // namespace

std::unique_ptr<Store> make_memory_store() {
    return std::make_unique<MemoryStore>();
}

} // namespace karat::serve
