// What a camera's fragment stages know. It mirrors SceneUniforms in uniforms.hpp. Custom shaders
// see these names too, hence the prefix.

struct KaratLight {
    vec4 position;  // w: 1 / range squared.
    vec4 color;     // w: its shadow map, or -1.
    vec4 direction; // Toward the light.
    vec4 cone;      // xy: the scale and offset that turn a cosine into the share of light.
};

// From metres along the sun's axes to the atlas's texels, and to a depth.
struct KaratCascade {
    vec4 scale;  // w: a texel's width in metres.
    vec4 offset; // w: 1 / the depth at which it ends.
};

struct KaratShadow {
    mat4 from_world;
    vec4 tile;  // The corners of its part of the atlas.
    vec4 texel; // x: a texel's width, at one metre.
};

layout(set = 0, binding = 0) uniform KaratScene {
    mat4 clip_from_world;
    vec4 eye;     // w: the time.
    vec4 forward; // w: 1 if orthographic.
    vec4 right;   // These two reach the view's edges at one metre.
    vec4 up;      // w: 1 if the sky is the same all the way round.
    vec4 sky;     // The intensity, the rotation's cosine and sine, and the last mip level.
    vec4 ambient; // w: 1 if the sky shows the sun.
    vec4 fog;     // w: the density.
    vec4 irradiance[9];
    vec4 slicing; // xy: from the logarithm of a depth to its slice. zw: a texel of the atlas.
    vec4 cascade_ends;
    ivec4 counts; // Directional lights, other lights and cascades. w: the brightest of the first.
    vec4 sun_axes[3];
    KaratCascade cascades[4];
    KaratShadow shadows[8];
    uvec4 light_masks[96];
    KaratLight suns[4]; // Only the first can have shadows.
    KaratLight lights[128];
} karat_scene;

const float karat_pi = 3.14159265;

// A direction of the world, as the sky sees it.
vec3 karat_in_sky(vec3 direction) {
    vec2 turn = karat_scene.sky.yz;
    return vec3(direction.x * turn.x - direction.z * turn.y, direction.y,
                direction.x * turn.y + direction.z * turn.x);
}

bool karat_sky_is_banded() {
    return karat_scene.up.w > 0.0;
}

vec2 karat_panorama_uv(vec3 direction) {
    vec2 uv = vec2(0.5, acos(clamp(direction.y, -1.0, 1.0)) / karat_pi);
    if (!karat_sky_is_banded()) {
        vec3 turned = karat_in_sky(direction);
        uv.x += atan(turned.x, 1e-9 - turned.z) / (2.0 * karat_pi);
    }
    return uv;
}

// How much of something shows through the fog.
float karat_clearness(vec3 position) {
    return exp(-karat_scene.fog.w * distance(position, karat_scene.eye.xyz));
}
