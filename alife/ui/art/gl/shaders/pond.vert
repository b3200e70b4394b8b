#version 330 core
// The box round one body of water.
uniform vec4 view;    // world to clip space: scale, then offset
uniform vec4 bounds;  // the least x and y, then the greatest
out vec2 at;

void main() {
    at = mix(bounds.xy, bounds.zw, vec2(gl_VertexID & 1, (gl_VertexID >> 1) & 1));
    gl_Position = vec4(at * view.xy + view.zw, 0, 1);
}
