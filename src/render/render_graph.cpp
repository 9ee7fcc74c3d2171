#include "render/render_graph.hpp"

#include <algorithm>

namespace karat {

namespace {

/// Short, since dragging a window's edge asks for other sizes in every frame.
constexpr std::uint32_t max_idle_frames = 4;

std::uint64_t triangles_in(const gpu::Draw& draw, gpu::Topology topology) {
    std::uint64_t each = 0;
    if (topology == gpu::Topology::Triangles) {
        each = draw.vertex_count / 3;
    } else if (topology == gpu::Topology::TriangleStrip) {
        each = std::max(draw.vertex_count, 2U) - 2;
    }
    return each * draw.instance_count;
}

} // namespace

gpu::BufferSlice RenderGraph::Stream::add(std::span<const std::byte> more, std::size_t alignment) {
    const std::size_t offset = (bytes.size() + alignment - 1) / alignment * alignment;
    if (offset + more.size() > bytes.capacity()) {
        bytes.reserve(2 * (offset + more.size()));
    }
    bytes.resize(offset);
    bytes.insert(bytes.end(), more.begin(), more.end());
    return {{}, offset};
}

void RenderGraph::Stream::upload(GpuProvider& gpu) {
    if (!bytes.empty()) {
        buffer.make_room(gpu, bytes.size());
        gpu.write_buffer({buffer.buffer, 0}, bytes);
    }
}

void RenderGraph::reset() {
    targets_.clear();
    passes_.clear();
    draws_.clear();
    bindings_.clear();
    uniforms_.bytes.clear();
    vertices_.bytes.clear();
}

GraphTarget RenderGraph::create(const GraphTargetDef& def) {
    targets_.push_back({def});
    return static_cast<GraphTarget>(targets_.size() - 1);
}

GraphTarget RenderGraph::import(gpu::Texture texture, Size size) {
    const GraphTarget target = create({size});
    at(target).texture = texture;
    return target;
}

Size RenderGraph::size(GraphTarget target) const {
    return targets_[static_cast<std::size_t>(target)].def.size;
}

GraphPass RenderGraph::add_pass(std::string_view label, GraphTarget target,
                                std::optional<Color> clear) {
    at(target).last_use = passes_.size();
    passes_.push_back({{.clear = clear, .label = label}, target, draws_.size()});
    return static_cast<GraphPass>(passes_.size() - 1);
}

void RenderGraph::add_draw(const gpu::Draw& draw, std::span<const GraphRead> reads) {
    for (const GraphRead& read : reads) {
        at(read.target).last_use = passes_.size() - 1;
        bindings_.push_back({draws_.size(), read});
    }
    draws_.push_back(draw);
    ++passes_.back().draw_count;
}

gpu::BufferSlice RenderGraph::add_uniforms(std::span<const std::byte> bytes) {
    return uniforms_.add(bytes, gpu::uniform_alignment);
}

gpu::BufferSlice RenderGraph::add_vertices(std::span<const std::byte> bytes) {
    return vertices_.add(bytes, sizeof(float));
}

void RenderGraph::lend_texture(Target& target, std::size_t first_use) {
    auto pooled = std::ranges::find_if(pool_, [&](const Pooled& each) {
        return each.def == target.def && each.free_from <= first_use;
    });
    if (pooled == pool_.end()) {
        const auto& [size, format, depth, multisampled] = target.def;
        const gpu::Texture made = gpu_->create_texture({.size = size,
                                                        .render_target = true,
                                                        .format = format,
                                                        .depth = depth,
                                                        .multisampled = multisampled});
        pooled = pool_.insert(pool_.end(), {target.def, made});
    }
    pooled->free_from = target.last_use + 1;
    pooled->idle_frames = 0;
    target.texture = pooled->texture;
}

void RenderGraph::trim_pool() {
    std::erase_if(pool_, [&](const Pooled& pooled) {
        if (pooled.idle_frames > max_idle_frames) {
            gpu_->destroy(pooled.texture);
        }
        return pooled.idle_frames > max_idle_frames;
    });
    for (Pooled& pooled : pool_) {
        pooled.free_from = 0;
        ++pooled.idle_frames;
    }
}

void RenderGraph::compile() {
    trim_pool();
    uniforms_.upload(*gpu_);
    vertices_.upload(*gpu_);
    for (std::size_t index = 0; index < passes_.size(); ++index) {
        Pass& pass = passes_[index];
        Target& target = at(pass.target);
        if (target.texture == gpu::Texture()) {
            lend_texture(target, index);
        }
        pass.pass.target = target.texture;
        pass.pass.draws = std::span(draws_).subspan(pass.first_draw, pass.draw_count);
    }
    for (const auto& [draw, read] : bindings_) {
        draws_[draw].textures[read.slot] = at(read.target).texture;
    }
    for (gpu::Draw& draw : draws_) {
        draw.uniforms.buffer = uniforms_.buffer.buffer;
        draw.parameters.buffer = uniforms_.buffer.buffer;
        for (gpu::BufferSlice& slice : draw.vertex_buffers) {
            slice.buffer = slice.buffer == gpu::Buffer() ? vertices_.buffer.buffer : slice.buffer;
        }
    }
}

void RenderGraph::lend_draws(GraphPass pass, std::span<const gpu::Draw> draws) {
    passes_[static_cast<std::size_t>(pass)].pass.draws = draws;
}

void RenderGraph::execute(RenderStats& stats) {
    const gpu::Draw* last = nullptr;
    gpu::Pipeline pipeline;
    gpu::Topology topology{};
    for (const Pass& pass : passes_) {
        gpu_->render_pass(pass.pass);
        stats.draw_calls += static_cast<std::int32_t>(pass.pass.draws.size());
        for (const gpu::Draw& draw : pass.pass.draws) {
            if (last != nullptr && (draw.pipeline != pipeline || draw.textures != last->textures)) {
                ++stats.state_changes;
            }
            if (draw.pipeline != pipeline) {
                pipeline = draw.pipeline;
                topology = gpu_->topology_of(pipeline);
            }
            stats.triangles += triangles_in(draw, topology);
            last = &draw;
        }
    }
    stats.passes = static_cast<std::int32_t>(passes_.size());
    stats.bytes_uploaded += uniforms_.bytes.size() + vertices_.bytes.size();
}

} // namespace karat
