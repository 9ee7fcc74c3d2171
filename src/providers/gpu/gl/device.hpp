// A context with its functions and state, and the objects that belong to it.
#pragma once

#include "providers/gpu/gl/state.hpp"

#include <utility>

namespace karat::gl {

class Device;

enum class Kind : std::uint8_t {
    Buffer,
    Texture,
    Framebuffer,
    Renderbuffer,
    VertexArray,
    Query,
    VertexShader,
    FragmentShader,
    Program,
};

/// Owns one of OpenGL's objects, or none. The device outlives it.
class Object {
public:
    Object() = default;
    Object(Device& device, Kind kind);
    Object(Object&& other) noexcept
        : device_(other.device_), kind_(other.kind_), name_(std::exchange(other.name_, 0)) {}
    Object& operator=(Object&& other) noexcept;
    ~Object();

    [[nodiscard]] GLuint name() const { return name_; }
    explicit operator bool() const { return name_ != 0; }

private:
    Device* device_ = nullptr;
    Kind kind_ = Kind::Buffer;
    GLuint name_ = 0;
};

class Device {
public:
    explicit Device(const GlOptions& options);
    Device(const Device&) = delete;
    Device& operator=(const Device&) = delete;
    ~Device() = default;

    /// Makes the context current, since another game may have used the thread. False if it is
    /// lost, and then OpenGL must not be called.
    [[nodiscard]] bool enter();
    /// As `enter`, for destructors: false if the context cannot be had.
    [[nodiscard]] bool try_enter() noexcept;
    /// Throws gpu::DeviceLost if it is. It asks the driver too, which is slower than `enter`.
    void require_not_lost();
    /// Throws if OpenGL has had an error. It waits for the driver's thread.
    void check(std::string_view action);

    const std::unique_ptr<Context> context;
    const Api gl;
    State state{gl};

private:
    bool was_reset_ = false;
    Object vertex_array_;
};

} // namespace karat::gl
