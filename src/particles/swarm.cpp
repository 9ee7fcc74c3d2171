#include "particles/swarm.hpp"

#include "render/lanes.hpp"

#include <karat/math.hpp>

#include <algorithm>
#include <array>
#include <cmath>
#include <cstring>

namespace karat {

namespace {

/// Up to this damping the series is as exact as a float. It spares each birth an exponential.
constexpr double longest_series = 0.1;
/// Of (exp(-x) - 1 + x) / x^2 in powers of -x, from the highest.
constexpr std::array fall_series{1.0 / 720, 1.0 / 120, 1.0 / 24, 1.0 / 6, 1.0 / 2};

} // namespace

Flight::Flight(float time, Vec3 acceleration, float drag) : seconds(time) {
    const double damping = double{drag} * time;
    // The shares of `time * time` that a particle falls, and of `time` that it travels.
    double fall = 0;
    double distance = 0;
    if (damping < longest_series) {
        for (const double term : fall_series) {
            fall = term - (damping * fall);
        }
        distance = 1 - (damping * fall);
        kept = static_cast<float>(1 - (damping * distance));
    } else {
        const double remaining = math::exp(-damping);
        distance = (1 - remaining) / damping;
        fall = (1 - distance) / damping;
        kept = static_cast<float>(remaining);
    }
    travel = static_cast<float>(distance * time);
    shift = acceleration * static_cast<float>(fall * time * time);
    boost = acceleration * travel;
}

void Swarm::reserve(std::uint32_t count) {
    if (count <= capacity_) {
        return;
    }
    const std::uint32_t capacity = (count + 3) / 4 * 4;
    std::vector<float> larger(std::size_t{FieldCount} * capacity);
    for (std::size_t field = 0; field < FieldCount; ++field) {
        std::copy_n(column(static_cast<Field>(field)), count_, &larger[field * capacity]);
    }
    numbers_ = std::move(larger);
    capacity_ = capacity;
}

void Swarm::clear() {
    count_ = 0;
}

void Swarm::reset(bool is_3d) {
    clear();
    is_3d_ = is_3d;
}

void Swarm::add(const Particle& born, const Flight& flight) {
    const float age = flight.seconds / born.life;
    if (age >= 1) {
        return;
    }
    const Vec3 position = born.position + (born.velocity * flight.travel) + flight.shift;
    const Vec3 velocity = (born.velocity * flight.kept) + flight.boost;
    if (count_ == 0) {
        low_ = high_ = position;
        widest_ = fastest_ = 0;
    }
    low_ = {std::min(low_.x, position.x), std::min(low_.y, position.y),
            std::min(low_.z, position.z)};
    high_ = {std::max(high_.x, position.x), std::max(high_.y, position.y),
             std::max(high_.z, position.z)};
    widest_ = std::max(widest_, born.size);
    const float speed_z = is_3d_ ? std::abs(velocity.z) : 0;
    fastest_ = std::max(fastest_, std::abs(velocity.x) + std::abs(velocity.y) + speed_z);

    column(X)[count_] = position.x;
    column(Y)[count_] = position.y;
    column(VelocityX)[count_] = velocity.x;
    column(VelocityY)[count_] = velocity.y;
    column(Age)[count_] = age;
    column(Ageing)[count_] = 1 / born.life;
    column(Width)[count_] = born.size;
    column(Angle)[count_] = born.angle + (born.spin * flight.seconds);
    column(Spin)[count_] = born.spin;
    if (is_3d_) {
        column(Z)[count_] = position.z;
        column(VelocityZ)[count_] = velocity.z;
    }
    ++count_;
}

void Swarm::advance(const Flight& flight) {
    age(flight.seconds);
    remove_dead();
    if (count_ > 0) {
        fastest_ = 0;
        move_along(&Vec3::x, X, VelocityX, flight);
        move_along(&Vec3::y, Y, VelocityY, flight);
        if (is_3d_) {
            move_along(&Vec3::z, Z, VelocityZ, flight);
        }
    }
}

void Swarm::age(float seconds) {
    for (const auto& [field, rate] : {std::pair(Age, Ageing), std::pair(Angle, Spin)}) {
        float* values = column(field);
        const float* rates = column(rate);
        for (std::uint32_t index = 0; index < count_; ++index) {
            values[index] += rates[index] * seconds;
        }
    }
}

/// Moves each run of survivors down. Swapping in the last would be cheaper, but would change
/// which particles cover which, and so flicker.
void Swarm::remove_dead() {
    const float* ages = column(Age);
    const float* end = ages + count_;
    const auto is_dead = [](float age) { return age >= 1; };
    const float* next = std::find_if(ages, end, is_dead);
    std::ptrdiff_t kept = next - ages;
    const std::size_t fields = is_3d_ ? FieldCount : Z;
    while (next != end) {
        const float* run = std::find_if_not(next, end, is_dead);
        next = std::find_if(run, end, is_dead);
        for (std::size_t field = 0; field < fields; ++field) {
            float* values = column(static_cast<Field>(field));
            std::memmove(values + kept, values + (run - ages), (next - run) * sizeof(float));
        }
        kept += next - run;
    }
    count_ = static_cast<std::uint32_t>(kept);
}

void Swarm::move_along(float Vec3::* axis, Field position, Field velocity, const Flight& flight) {
    using lanes::Floats;
    float* positions = column(position);
    float* velocities = column(velocity);
    // The last group of four is filled up with copies, which cannot widen the bounds.
    for (std::uint32_t spare = count_; spare % 4 != 0; ++spare) {
        positions[spare] = positions[0];
        velocities[spare] = velocities[0];
    }
    // Drag would otherwise leave speeds so small that the processor is slow with them.
    const Floats negligible = lanes::splat(1e-12F);
    const float shift = flight.shift.*axis;
    const float boost = flight.boost.*axis;
    const float travel = flight.travel;
    const float kept = flight.kept;
    Floats low = lanes::splat(INFINITY);
    Floats high = -low;
    Floats fastest{};
    for (std::uint32_t index = 0, count = count_; index < count; index += 4) {
        const Floats before = lanes::load(velocities + index);
        const Floats moved = lanes::load(positions + index) + (before * travel) + shift;
        const Floats after = (before * kept) + boost;
        const Floats speed = lanes::abs(after);
        lanes::store(positions + index, moved);
        lanes::store(velocities + index, speed < negligible ? Floats{} : after);
        low = lanes::min(moved, low);
        high = lanes::max(moved, high);
        fastest = lanes::max(speed, fastest);
    }
    low_.*axis = std::min({low[0], low[1], low[2], low[3]});
    high_.*axis = std::max({high[0], high[1], high[2], high[3]});
    fastest_ += std::max({fastest[0], fastest[1], fastest[2], fastest[3]});
}

} // namespace karat
