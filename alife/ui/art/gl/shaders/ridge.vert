#version 330 core
// One range of hills, as upright strips.
uniform vec2 window;
uniform float skyline, height, span, shift, pixels_per_point;  // lengths in points
uniform float rolling;  // 0 for the flat sea
uniform vec3 crest, foot;
out float below;  // pixels under the crest
out vec3 colour;

const float STRIPS = 96.;

void main() {
    float x = float(gl_VertexID / 4 + (gl_VertexID & 1)) / STRIPS * window.x;
    float along = (x - window.x / 2.) / span + shift;
    float top = height * (.66 + rolling * (.2 * sin(along) + .11 * sin(along * 2.3 + 1.) + .03 * sin(along * 5.1)));
    float up = (gl_VertexID & 2) == 0 ? 0. : top;
    below = (top - up) * pixels_per_point;
    colour = mix(foot, crest, up / height);
    gl_Position = vec4(vec2(x, skyline + up) / window * 2. - 1., 0, 1);
}
