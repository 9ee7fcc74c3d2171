vec4 shade(Pixel pixel) { return vec4(0.0, 0.0, 1.0, 1.0); }
