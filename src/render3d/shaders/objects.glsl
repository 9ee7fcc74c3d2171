// What the vertex stages of meshes share. An instance is only the place of its record in `objects`,
// whose layout is in object_records.hpp, and perhaps that of its material in a palette.

layout(location = 0) in vec3 position;
layout(location = 5) in uint instance;

// The start of the block in view.glsl.
layout(set = 0, binding = 0) uniform View {
    mat4 clip_from_world;
    vec4 eye;
    vec4 forward; // w: 2 for a cascade.
} view;
layout(set = 1, binding = 0) uniform texture2D objects;
layout(set = 1, binding = 1) uniform sampler objects_sampler;

ivec2 texel_of(uint index) {
    return ivec2(index & 1023u, index >> 10u);
}

vec4 object_at(uint index) {
    return texelFetch(sampler2D(objects, objects_sampler), texel_of(index), 0);
}

// Its columns are the rows of a transform.
mat3x4 rows_at(uint index) {
    return mat3x4(object_at(index), object_at(index + 1u), object_at(index + 2u));
}

vec4 to_clip(vec3 point) {
    vec4 clip = view.clip_from_world * vec4(point, 1.0);
    // What lies nearer the sun than a cascade reaches still casts its shadow.
    clip.z = view.forward.w == 2.0 ? max(clip.z, 0.0) : clip.z;
    return clip;
}
