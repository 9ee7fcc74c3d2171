// Follows a material's own code. It mirrors paint.glsl and prelude.glsl.

struct KaratView {
    axes: vec4f,
    offset: vec2f,
    pixel_size: f32,
    time: f32,
    surface_size: vec2f,
    texel_form: u32,
}

@group(0) @binding(0) var<uniform> karat_view: KaratView;
@group(1) @binding(0) var karat_image: texture_2d<f32>;
@group(1) @binding(1) var karat_sampler: sampler;

var<private> karat_shape: vec4f;

struct Pixel {
    color: vec4f,
    tint: vec4f,
    uv: vec2f,
    texel: vec2f,
    local: vec2f,
    world: vec2f,
    screen: vec2f,
    time: f32,
}

fn straight(premultiplied: vec4f) -> vec4f {
    return vec4f(premultiplied.rgb / max(premultiplied.a, 1e-6), premultiplied.a);
}

fn karat_convert(texel: vec4f) -> vec4f {
    let form = karat_view.texel_form;
    let is_grey = form == 2u || form == 4u;
    let is_signed = form >= 3u;
    var color = select(texel.rgb, texel.rrr, is_grey);
    color = select(color, color * 0.5 + 0.5, is_signed);
    return select(vec4f(saturate(color) * texel.a, texel.a), texel, form == 0u);
}

fn sprite_at(uv: vec2f) -> vec4f {
    let inside = clamp(uv, karat_shape.zw - karat_shape.xy, karat_shape.zw + karat_shape.xy);
    let texel = straight(karat_convert(textureSample(karat_image, karat_sampler, inside)));
    return select(vec4f(1.0), texel, karat_shape.x >= 0.0);
}

fn karat_box_coverage(point: vec2f, half_size: vec2f, radius: f32) -> f32 {
    let outside = abs(point) - half_size + radius;
    let gap = length(max(outside, vec2f(0.0))) + min(max(outside.x, outside.y), 0.0) - radius;
    let thickness = 2.0 * min(half_size.x, half_size.y) / karat_view.pixel_size;
    return clamp(min(0.5 - gap / karat_view.pixel_size, thickness), 0.0, 1.0);
}

fn karat_coverage(point: vec2f) -> f32 {
    let half_size = abs(karat_shape.xy);
    let radius = karat_shape.z;
    let outline = karat_shape.w;
    let hole = karat_box_coverage(point, half_size - outline, max(radius - outline, 0.0));
    return karat_box_coverage(point, half_size, radius) - select(0.0, hole, outline > 0.0);
}

@fragment
fn main(
    @builtin(position) position: vec4f,
    @location(0) point: vec2f,
    @location(1) @interpolate(flat) shape: vec4f,
    @location(2) @interpolate(flat) tint: vec4f,
    @location(3) place: vec4f,
) -> @location(0) vec4f {
    karat_shape = shape;
    let is_picture = shape.x >= 0.0;
    var pixel: Pixel;
    pixel.tint = straight(tint);
    pixel.local = place.xy;
    pixel.uv = select(pixel.local, point, is_picture);
    pixel.color = pixel.tint * sprite_at(pixel.uv);
    pixel.texel = select(vec2f(0.0), 1.0 / vec2f(textureDimensions(karat_image)), is_picture);
    pixel.world = place.zw;
    pixel.screen = position.xy / karat_view.surface_size;
    pixel.time = karat_view.time;

    let color = clamp(shade(pixel), vec4f(0.0), vec4f(1.0));
    return vec4f(color.rgb * color.a, color.a) * select(karat_coverage(point), 1.0, is_picture);
}
