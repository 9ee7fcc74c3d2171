// api.json as constant data, with a way to call each C function through it. The SDKs of dynamic
// languages convert values by Type, so they need no code for any one function.
//
// A slot is memory that holds one value in its C form. After a call, ask karat_last_error().
#pragma once

#include <karat.h>

#include <cstddef>
#include <cstdint>
#include <span>
#include <string_view>

namespace karat::tables {

/// What a slot holds.
enum class Kind : std::uint8_t {
    Void,
    Bool,
    I8,
    I16,
    I32,
    I64,
    U8,
    U16,
    U32,
    U64,
    Size,
    F32,
    F64,
    Enum,          ///< An unsigned number of `size` bytes, which indexes `values`.
    Handle,        ///< A struct of one opaque uint64_t, such as an Entity. 0 is null.
    Struct,        ///< `fields`. Copy `defaults` into the slot before setting any.
    StructPointer, ///< A pointer to an `element`. Null means its defaults, where that is optional.
    Object,        ///< A uint64_t that names an instance of a class.
    Callback,      ///< Filled in by `bind`. All zeros is no callback.
    Text,          ///< A null-terminated const char*.
    TextView,      ///< A Sequence of characters.
    Bytes,         ///< A Sequence of bytes.
    MutableBytes,  ///< A Sequence of bytes that may be written.
    Array,         ///< A Sequence of `element`.
    Pointer,       ///< Raw memory, which a script must never supply or keep unguarded.
};

struct Sequence {
    const void* data = nullptr;
    std::size_t count = 0;
};

struct Type;

struct EnumValue {
    const char* name; ///< Such as "LeftShift".
    const char* text; ///< Such as "left_shift".
    const char* doc;
};

struct Field {
    const char* name;
    const Type* type;
    std::size_t offset;
    const char* doc;
};

struct Parameter {
    const char* name;
    const Type* type;
    /// A slot with the default. Null if the parameter is required.
    const void* default_value = nullptr;
};

/// A script's function, as a callback sees it. To fail, `invoke` calls karat_raise.
struct Closure {
    /// Gets a slot for each of the callback's `parameters`.
    void (*invoke)(Closure* self, void* const* arguments) noexcept = nullptr;
    /// Called exactly once, if the slot that it was bound to reaches a call.
    void (*release)(Closure* self) noexcept = nullptr;
};

/// A function that makes a struct from what a script may write in its place.
struct Shorthand {
    const Type* from; ///< F32, Text or Array.
    void (*call)(void* const* arguments, void* result);
};

struct Type {
    Kind kind;
    std::size_t size;
    std::size_t alignment;
    const char* name = ""; ///< For an enum, handle, struct, object or callback.
    const char* doc = "";
    const Type* element = nullptr;
    std::span<const EnumValue> values;
    std::span<const Field> fields;
    const void* defaults = nullptr;
    bool is_plain = false;     ///< A struct or handle with no text or arrays in it.
    bool is_component = false; ///< A struct that the engine declares under this name.
    std::span<const Shorthand> shorthands;
    std::span<const Parameter> parameters;
    void (*bind)(void* slot, Closure* closure) = nullptr;
};

enum class Role : std::uint8_t { Function, Method, Constructor, Destructor };

/// Whose a result is.
enum class Ownership : std::uint8_t {
    Value,
    /// The engine's: copy it at once. An object is valid for as long as the one that it came from.
    Borrowed,
    /// Give an object to its destructor, and otherwise the pointer or `data` to karat_free.
    Caller,
};

struct Function {
    const char* name;   ///< "create" for a constructor, and "destroy" for a destructor.
    const char* symbol; ///< Its name in C.
    const char* scope;  ///< The namespace of a free function, such as "math". Often empty.
    const char* doc;
    Role role;
    const Type* owner; ///< The class. Null for a free function.
    /// The first of a method or a destructor is `self`.
    std::span<const Parameter> parameters;
    const Type* result;
    Ownership ownership;
    bool accepts_nan;
    /// Takes a slot for each parameter, and one for the result unless that is void.
    void (*call)(void* const* arguments, void* result);
};

struct Constant {
    const char* name;
    const char* scope;
    const char* doc;
    const Type* type;
    const void* value;
};

/// Every type that has a name, each after those that it holds.
std::span<const Type* const> types();
std::span<const Function> functions();
std::span<const Constant> constants();

/// Null if there is none.
inline const Shorthand* find_shorthand(const Type& type, Kind from) {
    for (const Shorthand& shorthand : type.shorthands) {
        if (shorthand.from->kind == from) {
            return &shorthand;
        }
    }
    return nullptr;
}

/// Null if there is none.
inline const Type* find_type(std::string_view name) {
    for (const Type* type : types()) {
        if (type->name == name) {
            return type;
        }
    }
    return nullptr;
}

} // namespace karat::tables
