#include <karat/physics_2d.hpp>

#include "physics/simulation.hpp"

namespace karat {

PhysicsCapabilities Physics2D::capabilities() const {
    return state_->bodies().provider().capabilities();
}

PhysicsSettings2D Physics2D::settings() const {
    return state_->settings();
}

void Physics2D::set_settings(const PhysicsSettings2D& settings) {
    state_->set_settings(settings);
}

void Physics2D::set_gravity(Vec2 gravity) {
    state_->set_gravity(gravity);
}

void Physics2D::apply_force(Entity body, Vec2 force) {
    state_->apply_force(body, force, nullptr);
}

void Physics2D::apply_force_at(Entity body, Vec2 force, Vec2 point) {
    state_->apply_force(body, force, &point);
}

void Physics2D::apply_impulse(Entity body, Vec2 impulse) {
    state_->apply_impulse(body, {.linear = impulse}, nullptr);
}

void Physics2D::apply_impulse_at(Entity body, Vec2 impulse, Vec2 point) {
    state_->apply_impulse(body, {.linear = impulse}, &point);
}

void Physics2D::apply_angular_impulse(Entity body, float impulse) {
    state_->apply_impulse(body, {.angular = impulse}, nullptr);
}

void Physics2D::teleport(Entity body, Vec2 position) {
    state_->teleport(body, position);
}

float Physics2D::mass(Entity body) const {
    return state_->mass(body);
}

Entity Physics2D::body_of(Entity collider) const {
    return state_->body_of(collider);
}

Hit2D Physics2D::cast_ray(Vec2 start, Vec2 end, const PhysicsFilter& filter) const {
    return state_->queries().cast_ray(start, end, filter);
}

std::vector<Hit2D> Physics2D::cast_ray_all(Vec2 start, Vec2 end,
                                           const PhysicsFilter& filter) const {
    return state_->queries().cast_ray_all(start, end, filter);
}

Hit2D Physics2D::cast_shape(const Probe2D& probe, Vec2 motion, const PhysicsFilter& filter) const {
    return state_->queries().cast_shape(probe, motion, filter);
}

std::vector<Entity> Physics2D::overlap_point(Vec2 point, const PhysicsFilter& filter) const {
    return state_->queries().overlap_point(point, filter);
}

std::vector<Entity> Physics2D::overlap_shape(const Probe2D& probe,
                                             const PhysicsFilter& filter) const {
    return state_->queries().overlap_shape(probe, filter);
}

std::vector<Contact2D> Physics2D::contacts(Entity entity) const {
    return state_->contacts().of(entity);
}

bool Physics2D::touching(Entity a, Entity b) const {
    return state_->contacts().touching(a, b);
}

std::vector<WireLine2D> Physics2D::wireframe() const {
    return state_->wireframe();
}

void Physics2D::show_wireframe(bool shown) {
    state_->shows_wireframe = shown;
}

} // namespace karat
