#version 330 core
// Bands as on a contour map, each twice as strong as the last.
uniform vec3 colour;
in float level;
out vec4 pixel;

void main() {
    float line = clamp(1.4 - abs(fract(level + .5) - .5) / (fwidth(level) + 1e-6), 0., 1.);
    float cover = max(min(.27 + .06 * floor(level), .7), .9 * line) * step(0., level);
    pixel = vec4(mix(colour, vec3(1), max(.72 - .11 * floor(level), line)), 1) * cover;
}
