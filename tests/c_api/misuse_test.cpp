// Calls every function of the C API with each of its arguments spoiled in turn. The functions come
// from the generated tables, so a new one is covered as soon as it is declared.
#include "c_api/call.hpp"

#include <cmath>
#include <cstdlib>
#include <cstring>
#include <functional>
#include <limits>
#include <set>

namespace karat::test {
namespace {

using tables::Function;
using tables::Kind;

class CMisuse : public testing::Test {
protected:
    void SetUp() override {
        setenv("KARAT_HEADLESS", "1", 1);
        setenv("KARAT_RENDERER", "null", 1);
    }
    void TearDown() override {
        unsetenv("KARAT_HEADLESS");
        unsetenv("KARAT_RENDERER");
        EXPECT_EQ(Call::live_callbacks, 0);
    }

    using Check = std::function<void(const Function& function, const Part& part)>;

    /// Spoils each part of one of these kinds, in a call of its own, and checks the outcome. It
    /// returns how many calls it made.
    static int each_part(const std::set<Kind>& kinds, const std::function<void(const Part&)>& spoil,
                         const Check& check) {
        int calls = 0;
        for (const Function& function : tables::functions()) {
            const std::vector<Kind> parts = Call::kinds_of(function);
            for (std::size_t index = 0; index < parts.size(); ++index) {
                if (!kinds.contains(parts[index])) {
                    continue;
                }
                Call call(function);
                SCOPED_TRACE(std::string(function.symbol) + ": " + call.parts[index].path);
                spoil(call.parts[index]);
                call.make();
                check(function, call.parts[index]);
                karat_clear_error();
                call.release_result();
                call.carry_on();
                ++calls;
            }
        }
        return calls;
    }

    static void names_the_argument(const Function&, const Part& part) {
        EXPECT_TRUE(failed_with(KARAT_ERROR_CODE_INVALID_ARGUMENT, "`" + part.path + "`"));
    }
    static void is_stale(const Function&, const Part&) {
        EXPECT_TRUE(failed_with(KARAT_ERROR_CODE_STALE_HANDLE));
    }
    /// For values that some functions take and others refuse. What is tested is that none crashes.
    static void survives(const Function&, const Part&) {}

    /// Contacts outlast their entities by a step, and so may a shot its shooter.
    static bool may_be_despawned(const Function& function, const Part& part) {
        const std::string_view name = function.name;
        return part.path == "filter.ignore" ||
               ((name == "contacts" || name == "touching") && part.path != "self");
    }

    static void set_float(const Part& part, double value) {
        if (part.type->kind == Kind::F32) {
            part.set(static_cast<float>(value));
        } else {
            part.set(value);
        }
    }
    static void zero(const Part& part) { std::memset(part.slot, 0, part.type->size); }
};

TEST_F(CMisuse, NullObjects) {
    EXPECT_GT(each_part({Kind::Object}, zero, is_stale), 150);
}

TEST_F(CMisuse, DestroyedObjects) {
    const auto spoil = [](const Part& part) { part.set(Samples().id_of(part.type->name)); };
    EXPECT_GT(each_part({Kind::Object}, spoil, is_stale), 150);
}

TEST_F(CMisuse, ObjectsOfAnotherClass) {
    Samples other;
    const auto spoil = [&](const Part& part) {
        part.set(other.id_of(part.type->name == std::string_view("Log") ? "Draw" : "Log"));
    };
    EXPECT_GT(each_part({Kind::Object}, spoil, is_stale), 150);
}

TEST_F(CMisuse, ForeignAndMadeUpHandles) {
    const auto check = [](const Function& function, const Part& part) {
        const std::set<std::string_view> questions{"karat_world_alive",
                                                   "karat_graphics_has_texture",
                                                   "karat_assets_state", "karat_ui_exists"};
        if ((questions.contains(function.symbol) && part.path != "self") ||
            may_be_despawned(function, part)) {
            EXPECT_EQ(karat_last_error_text(), nullptr);
        } else {
            is_stale(function, part);
        }
    };
    Samples other(1);
    const auto foreign = [&](const Part& part) { part.set(other.id_of(part.type->name)); };
    const auto made_up = [](const Part& part) { part.set(0xBADBADBADBADBADU); };
    EXPECT_GT(each_part({Kind::Handle}, foreign, check), 50);
    EXPECT_GT(each_part({Kind::Handle, Kind::Object}, made_up, check), 200);
}

TEST_F(CMisuse, NullHandles) {
    const auto check = [](const Function& function, const Part& part) {
        const std::set<std::string_view> never_null{"Entity", "ComponentId", "Query"};
        const bool has_meaning = part.path == "parent" || part.path == "placement.parent" ||
                                 part.path == "def.after" || may_be_despawned(function, part) ||
                                 function.name == std::string_view("alive") ||
                                 function.name == std::string_view("set_listener");
        if (never_null.contains(part.type->name) && !has_meaning) {
            is_stale(function, part);
        }
    };
    EXPECT_GT(each_part({Kind::Handle}, zero, check), 50);
}

TEST_F(CMisuse, NullPointers) {
    const auto check = [](const Function& function, const Part& part) {
        if (part.required) {
            names_the_argument(function, part);
        } else if (part.type->kind == Kind::Pointer) {
            EXPECT_TRUE(failed_with(KARAT_ERROR_CODE_INVALID_ARGUMENT, "null"));
        }
    };
    EXPECT_GT(each_part({Kind::Text, Kind::StructPointer, Kind::Pointer}, zero, check), 80);
    const auto no_data = [](const Part& part) { part.set(tables::Sequence{nullptr, 1}); };
    EXPECT_GT(each_part({Kind::Array, Kind::Bytes}, no_data, names_the_argument), 20);
    const auto no_function = [](const Part& part) { part.set<void*>(nullptr); };
    EXPECT_GT(each_part({Kind::Callback}, no_function, survives), 3);
}

TEST_F(CMisuse, ImpossibleSizes) {
    const auto endless = [](const Part& part) {
        static_cast<tables::Sequence*>(part.slot)->count = SIZE_MAX;
    };
    EXPECT_GT(each_part({Kind::Array, Kind::Bytes}, endless, names_the_argument), 20);
    const auto unsized = [](const Part& part) { **static_cast<std::uint64_t**>(part.slot) = 0; };
    EXPECT_GT(each_part({Kind::StructPointer}, unsized, names_the_argument), 10);
}

TEST_F(CMisuse, BadEnums) {
    const auto one_too_many = [](const Part& part) {
        const std::uint64_t value = part.type->values.size();
        std::memcpy(part.slot, &value, part.type->size);
    };
    EXPECT_GT(each_part({Kind::Enum}, one_too_many, names_the_argument), 50);
}

TEST_F(CMisuse, NotANumber) {
    const auto spoil = [](const Part& part) { set_float(part, std::nan("")); };
    const auto check = [](const Function& function, const Part& part) {
        if (function.accepts_nan) {
            EXPECT_EQ(karat_last_error_text(), nullptr);
        } else {
            names_the_argument(function, part);
        }
    };
    EXPECT_GT(each_part({Kind::F32, Kind::F64}, spoil, check), 300);
}

TEST_F(CMisuse, ExtremeNumbers) {
    for (const double value : {std::numeric_limits<double>::infinity(), 3e38, -3e38, 1e-40}) {
        each_part(
            {Kind::F32, Kind::F64}, [&](const Part& part) { set_float(part, value); }, survives);
    }
    for (const int byte : {0x7F, 0x80, 0xFF}) {
        const auto spoil = [&](const Part& part) {
            if (!part.beside_pointer) {
                std::memset(part.slot, byte, part.type->size);
            }
        };
        EXPECT_GT(each_part({Kind::I32, Kind::U32, Kind::U64, Kind::Size}, spoil, survives), 50);
    }
}

TEST_F(CMisuse, ReleasingAResultTwice) {
    int released = 0;
    for (const Function& function : tables::functions()) {
        SCOPED_TRACE(function.symbol);
        Call call(function);
        call.make();
        karat_clear_error();
        if (call.release_result()) {
            EXPECT_FALSE(call.release_result());
            EXPECT_TRUE(failed_with(KARAT_ERROR_CODE_STALE_HANDLE));
            ++released;
        }
        call.carry_on();
    }
    EXPECT_GT(released, 15);
}

} // namespace
} // namespace karat::test
