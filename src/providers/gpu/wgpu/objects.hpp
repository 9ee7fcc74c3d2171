// Owning pointers to wgpu's reference-counted objects.
#pragma once

#include <wgpu.h>

#include <memory>
#include <string_view>
#include <type_traits>

namespace karat::wgpu {

struct Release {
    void operator()(WGPUAdapter object) const { wgpuAdapterRelease(object); }
    void operator()(WGPUBindGroup object) const { wgpuBindGroupRelease(object); }
    void operator()(WGPUBindGroupLayout object) const { wgpuBindGroupLayoutRelease(object); }
    void operator()(WGPUBuffer object) const { wgpuBufferRelease(object); }
    void operator()(WGPUCommandBuffer object) const { wgpuCommandBufferRelease(object); }
    void operator()(WGPUCommandEncoder object) const { wgpuCommandEncoderRelease(object); }
    void operator()(WGPUDevice object) const { wgpuDeviceRelease(object); }
    void operator()(WGPUInstance object) const { wgpuInstanceRelease(object); }
    void operator()(WGPUPipelineLayout object) const { wgpuPipelineLayoutRelease(object); }
    void operator()(WGPUQuerySet object) const { wgpuQuerySetRelease(object); }
    void operator()(WGPUQueue object) const { wgpuQueueRelease(object); }
    void operator()(WGPURenderPassEncoder object) const { wgpuRenderPassEncoderRelease(object); }
    void operator()(WGPURenderPipeline object) const { wgpuRenderPipelineRelease(object); }
    void operator()(WGPUSampler object) const { wgpuSamplerRelease(object); }
    void operator()(WGPUShaderModule object) const { wgpuShaderModuleRelease(object); }
    void operator()(WGPUSurface object) const { wgpuSurfaceRelease(object); }
    void operator()(WGPUTexture object) const { wgpuTextureRelease(object); }
    void operator()(WGPUTextureView object) const { wgpuTextureViewRelease(object); }
};

template <typename Object>
using Owned = std::unique_ptr<std::remove_pointer_t<Object>, Release>;

template <typename Object>
Owned<Object> own(Object object) {
    return Owned<Object>(object);
}

inline std::string_view to_view(WGPUStringView text) {
    if (text.data == nullptr) {
        return {};
    }
    return text.length == WGPU_STRLEN ? std::string_view(text.data)
                                      : std::string_view(text.data, text.length);
}

} // namespace karat::wgpu
