#pragma once

#include <karat/error.hpp>

#include <gtest/gtest.h>

#include <initializer_list>
#include <string_view>

namespace karat::test {

/// Passes when `action` throws an Error with this code whose text holds every one of `phrases`.
template <typename Action>
testing::AssertionResult fails_with(const Action& action, ErrorCode code,
                                    std::initializer_list<std::string_view> phrases = {}) {
    try {
        action();
    } catch (const Error& error) {
        const std::string_view text = error.what();
        if (error.code() != code) {
            return testing::AssertionFailure() << "another error was thrown: " << text;
        }
        for (const std::string_view phrase : phrases) {
            if (text.find(phrase) == std::string_view::npos) {
                return testing::AssertionFailure() << "'" << phrase << "' is not in: " << text;
            }
        }
        return testing::AssertionSuccess();
    }
    return testing::AssertionFailure() << "no error was thrown";
}

} // namespace karat::test
