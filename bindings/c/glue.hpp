// All that the generated C functions use.
#pragma once

#include "c/arguments.hpp"
#include "c/errors.hpp"
#include "c/objects.hpp"
#include "c/results.hpp"

#include <karat/karat.hpp>

#include <bit>
