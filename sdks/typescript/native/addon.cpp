// The Node-API addon. It trusts its one caller, src/hosts/node.ts, which describes each function.
#include "closures.hpp"
#include "frames/frames.h"

#include <array>
#include <cstddef>
#include <cstring>

namespace karat::node {

namespace {

/// What `connect` was given on one JavaScript thread.
struct Connection {
    std::byte* heap = nullptr;
    std::shared_ptr<Closures> closures;
};

template <std::size_t Count>
class Arguments {
public:
    Arguments(napi_env env, napi_callback_info info) : env_(env) {
        std::size_t count = Count;
        napi_get_cb_info(env, info, &count, values_.data(), nullptr, &connection_);
    }

    [[nodiscard]] Connection& connection() const { return *static_cast<Connection*>(connection_); }
    [[nodiscard]] napi_value value(std::size_t index) const { return values_[index]; }

    [[nodiscard]] std::int64_t integer(std::size_t index) const {
        std::int64_t number = 0;
        napi_get_value_int64(env_, values_[index], &number);
        return number;
    }
    [[nodiscard]] std::size_t size(std::size_t index) const {
        return static_cast<std::size_t>(integer(index));
    }
    [[nodiscard]] char* address(std::size_t index) const {
        return reinterpret_cast<char*>(integer(index));
    }
    [[nodiscard]] napi_ref reference(std::size_t index) const {
        napi_ref kept = nullptr;
        napi_create_reference(env_, values_[index], 1, &kept);
        return kept;
    }

private:
    napi_env env_;
    std::array<napi_value, Count> values_{};
    void* connection_ = nullptr;
};

napi_value make_boolean(napi_env env, bool value) {
    napi_value result = nullptr;
    napi_get_boolean(env, value, &result);
    return result;
}

napi_value make_integer(napi_env env, std::int64_t value) {
    napi_value result = nullptr;
    napi_create_int64(env, value, &result);
    return result;
}

napi_value connect(napi_env env, napi_callback_info info) {
    const Arguments<3> arguments(env, info);
    Connection& connection = arguments.connection();
    void* heap = nullptr;
    napi_get_arraybuffer_info(env, arguments.value(0), &heap, nullptr);
    connection.heap = static_cast<std::byte*>(heap);
    if (!connection.closures) {
        connection.closures =
            std::make_shared<Closures>(env, arguments.reference(1), arguments.reference(2));
    }
    return make_integer(env, reinterpret_cast<std::intptr_t>(heap));
}

napi_value call(napi_env env, napi_callback_info info) {
    const Arguments<2> arguments(env, info);
    const auto function = static_cast<std::uint32_t>(arguments.integer(0));
    std::byte* frame = arguments.connection().heap + arguments.size(1);
    return make_boolean(env, karat_frames_call(function, frame));
}

napi_value copy(napi_env env, napi_callback_info info) {
    const Arguments<3> arguments(env, info);
    if (const std::size_t size = arguments.size(2); size > 0) {
        std::memcpy(arguments.address(0), arguments.address(1), size);
    }
    return nullptr;
}

napi_value text(napi_env env, napi_callback_info info) {
    const Arguments<2> arguments(env, info);
    const std::size_t length = arguments.integer(1) < 0 ? NAPI_AUTO_LENGTH : arguments.size(1);
    napi_value result = nullptr;
    napi_create_string_utf8(env, arguments.address(0), length, &result);
    return result;
}

napi_value wrap(napi_env env, napi_callback_info info) {
    const Arguments<3> arguments(env, info);
    std::uint64_t kept = 0;
    bool is_exact = false;
    napi_get_value_bigint_uint64(env, arguments.value(2), &kept, &is_exact);
    const auto let_go = [](napi_env /*env*/, void* /*data*/, void* id) {
        karat_kept_memory_destroy({reinterpret_cast<std::uintptr_t>(id)});
    };
    napi_value buffer = nullptr;
    if (napi_create_external_arraybuffer(env, arguments.address(0), arguments.size(1), let_go,
                                         reinterpret_cast<void*>(kept), &buffer) != napi_ok) {
        karat_kept_memory_destroy({kept});
        napi_throw_error(env, nullptr, "this runtime allows no ArrayBuffer over native memory");
    }
    return buffer;
}

napi_value add_closure(napi_env env, napi_callback_info info) {
    const Arguments<1> arguments(env, info);
    bool is_log_listener = false;
    napi_get_value_bool(env, arguments.value(0), &is_log_listener);
    return make_integer(env, arguments.connection().closures->add(is_log_listener));
}

napi_value deliver(napi_env env, napi_callback_info info) {
    return make_boolean(env, Arguments<0>(env, info).connection().closures->deliver());
}

void disconnect(napi_env /*env*/, void* data, void* /*hint*/) {
    const std::unique_ptr<Connection> connection(static_cast<Connection*>(data));
    if (connection->closures) {
        connection->closures->disconnect();
    }
}

napi_value add_functions(napi_env env, napi_value exports) {
    auto* connection = new Connection();
    napi_set_instance_data(env, connection, disconnect, nullptr);
    const auto function = [&](const char* name, napi_callback body) {
        return napi_property_descriptor{.utf8name = name, .method = body, .data = connection};
    };
    const std::array functions{
        function("connect", connect), function("call", call), function("copy", copy),
        function("text", text),       function("wrap", wrap), function("addClosure", add_closure),
        function("deliver", deliver),
    };
    napi_define_properties(env, exports, functions.size(), functions.data());
    return exports;
}

} // namespace

} // namespace karat::node

NAPI_MODULE_INIT() {
    return karat::node::add_functions(env, exports);
}
