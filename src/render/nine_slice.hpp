#pragma once

#include <karat/draw.hpp>

namespace karat {

class DrawQueue;

/// Queues up to nine pictures, in the queue's state. Every number is finite.
void push_nine_slice(DrawQueue& queue, const NineSlice& slice, Size texture_size, Rect area);

} // namespace karat
