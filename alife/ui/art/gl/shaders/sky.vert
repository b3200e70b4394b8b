#version 330 core
// Bands from the horizon to the top of the window.
uniform float skyline;  // as a share of the window's height
uniform vec3 zenith, horizon;
out vec3 colour;

const float BANDS = 12.;

void main() {
    float up = float(gl_VertexID / 4 + ((gl_VertexID >> 1) & 1)) / BANDS * (1. - skyline);
    colour = mix(horizon, zenith, smoothstep(0., .55, up + .02));
    gl_Position = vec4(float(gl_VertexID & 1) * 2. - 1., (skyline + up) * 2. - 1., 0, 1);
}
