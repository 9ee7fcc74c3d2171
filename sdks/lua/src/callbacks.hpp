// Lua functions that the engine calls. An error in one is caught before it reaches the engine's
// frames, and goes on as the engine's own.
#pragma once

#include "read.hpp"

namespace karat::lua {

void read_callback(Reader& reader, int index, const Type& type, void* slot, const Where& where);
/// Keeps the callbacks that were read until the engine releases them. Their slots must then reach
/// a call.
void hand_over_callbacks(const Reader& reader);

} // namespace karat::lua
