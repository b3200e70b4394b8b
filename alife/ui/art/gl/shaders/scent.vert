#version 330 core
// A mesh fixed to the ground, with a level at each corner.
uniform sampler2D levels;
uniform vec4 view;  // world to clip space: scale, then offset
uniform vec2 origin;
uniform float cell, crest;
uniform int columns;
out float level;

void main() {
    int quad = gl_VertexID / 4;
    ivec2 corner = ivec2(quad % columns + (gl_VertexID & 1), quad / columns + ((gl_VertexID >> 1) & 1));
    int index = corner.y * (columns + 1) + corner.x;
    level = texelFetch(levels, ivec2(index & 1023, index >> 10), 0).x;
    vec2 at = origin + cell * vec2(corner);
    gl_Position = vec4(vec2(at.x, max(at.y, crest)) * view.xy + view.zw, 0, 1);
}
