// Comes between paint.glsl and a material's own code. prelude.wgsl must offer the same.

layout(location = 3) in vec4 karat_place;

struct Pixel {
    vec4 color;
    vec4 tint;
    vec2 uv;
    vec2 texel;
    vec2 local;
    vec2 world;
    vec2 screen;
    float time;
};

vec4 straight(vec4 premultiplied) {
    return vec4(premultiplied.rgb / max(premultiplied.a, 1e-6), premultiplied.a);
}

vec4 sprite_at(vec2 uv) {
    // Sampled for shapes too, so that finding the mip level never depends on a branch.
    vec4 texel = straight(karat_picture(uv));
    return karat_is_picture() ? texel : vec4(1.0);
}

// wgpu cannot take GLSL's own.
#define KARAT_MODF(T) T karat_modf(T x, out T whole) { whole = trunc(x); return x - whole; }
KARAT_MODF(float)
KARAT_MODF(vec2)
KARAT_MODF(vec3)
KARAT_MODF(vec4)
#define modf karat_modf

vec4 shade(Pixel pixel);

void main() {
    bool is_picture = karat_is_picture();
    vec2 size = vec2(textureSize(sampler2D(karat_image, karat_sampler), 0));
    Pixel pixel;
    pixel.tint = straight(karat_tint);
    pixel.local = karat_place.xy;
    pixel.uv = is_picture ? karat_point : pixel.local;
    pixel.color = pixel.tint * sprite_at(pixel.uv);
    pixel.texel = is_picture ? 1.0 / size : vec2(0.0);
    pixel.world = karat_place.zw;
    pixel.screen = gl_FragCoord.xy / karat_view.surface_size;
    pixel.time = karat_view.time;

    vec4 color = clamp(shade(pixel), 0.0, 1.0);
    karat_result = vec4(color.rgb * color.a, color.a) * (is_picture ? 1.0 : karat_coverage());
}
