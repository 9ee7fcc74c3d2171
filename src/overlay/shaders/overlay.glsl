// The block mirrors GuiUniforms.
layout(set = 0, binding = 0) uniform Overlay {
    vec2 size;
    uint unfiltered;
} overlay;
