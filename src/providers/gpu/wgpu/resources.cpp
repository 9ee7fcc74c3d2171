#include "providers/gpu/wgpu/resources.hpp"

#include <algorithm>
#include <cstring>

namespace karat::wgpu {

namespace {

const WGPUShaderStage both_stages = WGPUShaderStage_Vertex | WGPUShaderStage_Fragment;

WGPUExtent3D extent(std::int32_t width, std::int32_t height) {
    return {static_cast<std::uint32_t>(width), static_cast<std::uint32_t>(height), 1};
}

WGPUAddressMode address_mode(Wrap wrap) {
    constexpr std::array modes{WGPUAddressMode_ClampToEdge, WGPUAddressMode_Repeat,
                               WGPUAddressMode_MirrorRepeat};
    return modes[static_cast<std::size_t>(wrap)];
}

WGPUTextureSampleType sample_type(gpu::TextureUse use) {
    constexpr std::array types{WGPUTextureSampleType_Float, WGPUTextureSampleType_UnfilterableFloat,
                               WGPUTextureSampleType_Depth};
    return types[static_cast<std::size_t>(use)];
}

WGPUSamplerBindingType sampler_type(gpu::TextureUse use) {
    return use == gpu::TextureUse::Compared ? WGPUSamplerBindingType_Comparison
                                            : WGPUSamplerBindingType_Filtering;
}

} // namespace

WGPUTextureFormat format_of(gpu::TextureFormat format) {
    constexpr std::array formats{texture_format,
                                 WGPUTextureFormat_RGBA8UnormSrgb,
                                 WGPUTextureFormat_RGBA16Float,
                                 WGPUTextureFormat_RGBA32Float,
                                 WGPUTextureFormat_Depth16Unorm,
                                 WGPUTextureFormat_BC1RGBAUnorm,
                                 WGPUTextureFormat_BC2RGBAUnorm,
                                 WGPUTextureFormat_BC3RGBAUnorm,
                                 WGPUTextureFormat_BC4RUnorm,
                                 WGPUTextureFormat_BC4RSnorm,
                                 WGPUTextureFormat_BC5RGUnorm,
                                 WGPUTextureFormat_BC5RGSnorm,
                                 WGPUTextureFormat_BC6HRGBUfloat,
                                 WGPUTextureFormat_BC6HRGBFloat,
                                 WGPUTextureFormat_BC7RGBAUnorm};
    return formats[static_cast<std::size_t>(format)];
}

void Resources::create(gpu::Buffer handle, const gpu::BufferDef& def) {
    const std::array usages{WGPUBufferUsage_Vertex, WGPUBufferUsage_Uniform, WGPUBufferUsage_Index};
    const WGPUBufferUsage usage = usages[static_cast<std::size_t>(def.usage)];
    buffers_.put(handle,
                 {.buffer = device_->create_buffer(usage | WGPUBufferUsage_CopyDst, def.size),
                  .size = def.size});
}

void Resources::create(gpu::Texture handle, const gpu::TextureDef& def) {
    const WGPUTextureUsage copies = gpu::has_color(def)
                                        ? WGPUTextureUsage_CopySrc | WGPUTextureUsage_CopyDst
                                        : WGPUTextureUsage_None;
    const WGPUTextureDescriptor descriptor{
        .usage = WGPUTextureUsage_TextureBinding | copies |
                 (def.render_target ? WGPUTextureUsage_RenderAttachment : WGPUTextureUsage_None),
        .dimension = WGPUTextureDimension_2D,
        .size = extent(def.size.width, def.size.height),
        .format = format_of(def.format),
        .mipLevelCount = static_cast<std::uint32_t>(def.mip_levels),
        .sampleCount = 1};
    Texture made{.texture = own(wgpuDeviceCreateTexture(device_->get(), &descriptor)),
                 .sampler = sampler(gpu::sampling_of(def)),
                 .def = def};
    made.view = own(wgpuTextureCreateView(made.texture.get(), nullptr));
    if (def.render_target) {
        const WGPUTextureViewDescriptor top_level{.mipLevelCount = 1, .arrayLayerCount = 1};
        (gpu::has_color(def) ? made.target_view : made.depth_view) =
            own(wgpuTextureCreateView(made.texture.get(), &top_level));
    }
    device_->check("create a texture");
    if (def.depth) {
        made.depth_view = create_attachment(def, depth_format);
    }
    if (def.multisampled) {
        made.samples_view = create_attachment(def, descriptor.format);
    } else if (made.depth_view) {
        clear_depth(made.depth_view.get()); // Left alone, it would start at 0.
    }
    textures_.put(handle, std::move(made));
}

Owned<WGPUTextureView> Resources::create_attachment(const gpu::TextureDef& target,
                                                    WGPUTextureFormat format) {
    const WGPUTextureDescriptor descriptor{.usage = WGPUTextureUsage_RenderAttachment,
                                           .dimension = WGPUTextureDimension_2D,
                                           .size = extent(target.size.width, target.size.height),
                                           .format = format,
                                           .mipLevelCount = 1,
                                           .sampleCount = sample_count(target.multisampled)};
    const Owned<WGPUTexture> texture = own(wgpuDeviceCreateTexture(device_->get(), &descriptor));
    Owned<WGPUTextureView> view = own(wgpuTextureCreateView(texture.get(), nullptr));
    device_->check("create a render target");
    return view;
}

void Resources::clear_depth(WGPUTextureView view) {
    const WGPURenderPassDepthStencilAttachment attachment{.view = view,
                                                          .depthLoadOp = WGPULoadOp_Clear,
                                                          .depthStoreOp = WGPUStoreOp_Store,
                                                          .depthClearValue = 1};
    const WGPURenderPassDescriptor pass{.depthStencilAttachment = &attachment};
    Owned<WGPUCommandEncoder> encoder = device_->begin_commands();
    wgpuRenderPassEncoderEnd(own(wgpuCommandEncoderBeginRenderPass(encoder.get(), &pass)).get());
    device_->submit(std::move(encoder));
}

void Resources::destroy(gpu::Buffer handle) {
    buffers_[handle] = {};
}

void Resources::forget_groups(gpu::Texture handle) {
    std::erase_if(texture_set_groups_, [handle](const auto& set) {
        const auto& [ids, slots] = set.first;
        return std::ranges::count(ids, handle.id);
    });
    textures_[handle].group = {};
}

void Resources::destroy(gpu::Texture handle) {
    forget_groups(handle);
    textures_[handle] = {};
}

void Resources::set_sampling(gpu::Texture handle, Filter filter, Wrap wrap) {
    Texture& texture = textures_[handle];
    gpu::change_sampling(texture.def, filter, wrap);
    texture.sampler = sampler(gpu::sampling_of(texture.def));
    forget_groups(handle);
}

void Resources::write(gpu::BufferSlice destination, std::span<const std::byte> bytes) {
    wgpuQueueWriteBuffer(device_->queue(), buffers_[destination.buffer].buffer.get(),
                         destination.offset, bytes.data(), bytes.size());
    device_->check("write a buffer");
}

void Resources::write(gpu::Texture handle, std::int32_t mip_level, PixelRect region,
                      std::span<const std::byte> bytes) {
    std::int32_t rows = region.height;
    if (gpu::is_compressed(textures_[handle].def.format)) {
        // WebGPU counts whole blocks, even where they overhang a small level.
        rows = gpu::blocks_across(region.height);
        region.width = gpu::blocks_across(region.width) * gpu::block_side;
        region.height = rows * gpu::block_side;
    }
    const WGPUExtent3D size = extent(region.width, region.height);
    const WGPUTexelCopyTextureInfo destination{
        .texture = textures_[handle].texture.get(),
        .mipLevel = static_cast<std::uint32_t>(mip_level),
        .origin = {static_cast<std::uint32_t>(region.x), static_cast<std::uint32_t>(region.y), 0},
        .aspect = WGPUTextureAspect_All};
    const WGPUTexelCopyBufferLayout layout{.bytesPerRow =
                                               static_cast<std::uint32_t>(bytes.size() / rows),
                                           .rowsPerImage = static_cast<std::uint32_t>(rows)};
    wgpuQueueWriteTexture(device_->queue(), &destination, bytes.data(), bytes.size(), &layout,
                          &size);
    device_->check("write a texture");
}

void Resources::read(gpu::Texture handle, std::span<Color> texels) {
    constexpr std::size_t row_alignment = 256;
    const Texture& texture = textures_[handle];
    const WGPUExtent3D size = extent(texture.def.size.width, texture.def.size.height);
    const std::size_t row_size = size.width * sizeof(Color);
    const std::size_t pitch = (row_size + row_alignment - 1) / row_alignment * row_alignment;
    const Owned<WGPUBuffer> buffer = device_->create_buffer(
        WGPUBufferUsage_MapRead | WGPUBufferUsage_CopyDst, pitch * size.height);

    const WGPUTexelCopyTextureInfo source{.texture = texture.texture.get(),
                                          .aspect = WGPUTextureAspect_All};
    const WGPUTexelCopyBufferInfo destination{
        .layout = {.bytesPerRow = static_cast<std::uint32_t>(pitch), .rowsPerImage = size.height},
        .buffer = buffer.get()};
    Owned<WGPUCommandEncoder> encoder = device_->begin_commands();
    wgpuCommandEncoderCopyTextureToBuffer(encoder.get(), &source, &destination, &size);
    device_->submit(std::move(encoder));
    device_->request_map(buffer.get(), WGPUMapMode_Read);
    device_->wait();

    const auto* rows = static_cast<const std::byte*>(
        wgpuBufferGetConstMappedRange(buffer.get(), 0, pitch * size.height));
    for (std::size_t y = 0; y < size.height; ++y) {
        std::memcpy(&texels[y * size.width], rows + (y * pitch), row_size);
    }
    wgpuBufferUnmap(buffer.get());
}

WGPUBindGroupLayout Resources::uniform_layout(std::uint32_t size) {
    Owned<WGPUBindGroupLayout>& layout = uniform_layouts_[size];
    if (!layout) {
        const WGPUBindGroupLayoutEntry entry{.visibility = both_stages,
                                             .buffer = {.type = WGPUBufferBindingType_Uniform,
                                                        .hasDynamicOffset = 1,
                                                        .minBindingSize = size}};
        layout = create_layout({&entry, size > 0 ? 1U : 0U});
    }
    return layout.get();
}

WGPUBindGroupLayout Resources::texture_layout(const TextureSlots& slots) {
    Owned<WGPUBindGroupLayout>& layout = texture_layouts_[slots];
    if (!layout) {
        std::vector<WGPUBindGroupLayoutEntry> entries;
        for (std::uint32_t index = 0; index < slots.count; ++index) {
            entries.push_back({.binding = 2 * index,
                               .visibility = both_stages,
                               .texture = {.sampleType = sample_type(slots.uses[index]),
                                           .viewDimension = WGPUTextureViewDimension_2D}});
            entries.push_back({.binding = (2 * index) + 1,
                               .visibility = both_stages,
                               .sampler = {.type = sampler_type(slots.uses[index])}});
        }
        layout = create_layout(entries);
    }
    return layout.get();
}

WGPUBindGroup Resources::uniform_group(gpu::Buffer handle, std::uint32_t size) {
    if (size == 0) {
        if (!no_uniforms_) {
            no_uniforms_ = create_group(uniform_layout(0), {});
        }
        return no_uniforms_.get();
    }
    Buffer& buffer = buffers_[handle];
    Owned<WGPUBindGroup>& group = buffer.groups_by_uniform_size[size];
    if (!group) {
        const WGPUBindGroupEntry entry{.buffer = buffer.buffer.get(), .size = size};
        group = create_group(uniform_layout(size), {&entry, 1});
    }
    return group.get();
}

Owned<WGPUBindGroup>& Resources::kept_group(const TextureSlots& slots,
                                            std::span<const gpu::Texture> handles) {
    if (slots.count == 1 && slots.uses[0] == gpu::TextureUse::Sampled) {
        return textures_[handles.front()].group;
    }
    TextureIds ids{};
    std::ranges::transform(handles, ids.begin(), &gpu::Texture::id);
    return texture_set_groups_[{ids, slots}];
}

WGPUBindGroup Resources::texture_group(const TextureSlots& slots,
                                       std::span<const gpu::Texture> handles) {
    Owned<WGPUBindGroup>& group = kept_group(slots, handles);
    if (!group) {
        std::array<WGPUBindGroupEntry, 2 * gpu::max_textures> entries{};
        std::uint32_t binding = 0;
        for (const gpu::Texture handle : handles) {
            const Texture& texture = textures_[handle];
            entries[binding] = {.binding = binding, .textureView = texture.view.get()};
            entries[binding + 1] = {.binding = binding + 1, .sampler = texture.sampler};
            binding += 2;
        }
        group = create_group(texture_layout(slots), std::span(entries).first(binding));
    }
    return group.get();
}

WGPUSampler Resources::sampler(const gpu::Sampling& sampling) {
    Owned<WGPUSampler>& kept = samplers_[sampling];
    if (!kept) {
        const bool linear = sampling.linear;
        const WGPUFilterMode mode = linear ? WGPUFilterMode_Linear : WGPUFilterMode_Nearest;
        const WGPUSamplerDescriptor descriptor{
            .addressModeU = address_mode(sampling.wrap_u),
            .addressModeV = address_mode(sampling.wrap_v),
            .addressModeW = WGPUAddressMode_ClampToEdge,
            .magFilter = mode,
            .minFilter = mode,
            .mipmapFilter = linear ? WGPUMipmapFilterMode_Linear : WGPUMipmapFilterMode_Nearest,
            .lodMaxClamp = 32,
            .compare =
                sampling.compares ? WGPUCompareFunction_LessEqual : WGPUCompareFunction_Undefined,
            .maxAnisotropy =
                static_cast<std::uint16_t>(sampling.anisotropic ? gpu::max_anisotropy : 1)};
        Owned<WGPUSampler> made = own(wgpuDeviceCreateSampler(device_->get(), &descriptor));
        device_->check("create a texture");
        kept = std::move(made);
    }
    return kept.get();
}

Owned<WGPUBindGroupLayout>
Resources::create_layout(std::span<const WGPUBindGroupLayoutEntry> entries) {
    const WGPUBindGroupLayoutDescriptor descriptor{.entryCount = entries.size(),
                                                   .entries = entries.data()};
    auto layout = own(wgpuDeviceCreateBindGroupLayout(device_->get(), &descriptor));
    device_->check("lay out a shader's inputs");
    return layout;
}

Owned<WGPUBindGroup> Resources::create_group(WGPUBindGroupLayout layout,
                                             std::span<const WGPUBindGroupEntry> entries) {
    const WGPUBindGroupDescriptor descriptor{
        .layout = layout, .entryCount = entries.size(), .entries = entries.data()};
    auto group = own(wgpuDeviceCreateBindGroup(device_->get(), &descriptor));
    device_->check("bind a shader's inputs");
    return group;
}

} // namespace karat::wgpu
