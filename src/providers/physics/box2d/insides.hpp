// The few private parts of Box2D that Karat uses. Check each of them when Box2D's version changes.
#pragma once

#include <box2d/b2_contact.h>
#include <box2d/b2_world.h>

#include <cstddef>
#include <span>

/// b2World is a friend of this name, for which Box2D has no class any more.
class b2Controller { // NOLINT(readability-identifier-naming)
public:
    /// 100 KB that hold nothing between steps.
    static std::span<std::byte> scratch(b2World& world) {
        return std::as_writable_bytes(std::span(&world.m_stackAllocator, 1));
    }
    static void look_for_contacts(b2World& world) { world.m_newContacts = true; }
    static b2Contact*& first_contact(b2World& world) {
        return world.m_contactManager.m_contactList;
    }
    static void solve_impacts(b2World& world, const b2TimeStep& step) { world.SolveTOI(step); }
};

namespace karat::box2d {

using WorldInsides = b2Controller;

struct ContactInsides : b2Contact {
    // A contact has no user data, so Karat keeps these marks in the spare bits of its flags.
    static constexpr uint32 counts = 0x10000;    ///< It was reported as begun, and has not ended.
    static constexpr uint32 settled = 0x20000;   ///< It counts for as long as it touches.
    static constexpr uint32 set_aside = 0x40000; ///< It is behind all that can have an impact.

    static uint32& flags(b2Contact& contact) { return contact.*&ContactInsides::m_flags; }
    static b2Contact*& previous(b2Contact& contact) { return contact.*&ContactInsides::m_prev; }
    static b2Contact*& next(b2Contact& contact) { return contact.*&ContactInsides::m_next; }

    /// Box2D would do this at its first contact, which two threads may reach together.
    static void fill_tables() {
        InitializeRegisters();
        s_initialized = true;
    }
};

} // namespace karat::box2d
