#version 330 core
// The sky and the ground cover the whole window, so their colours are worked out at the corners of a coarse mesh.
in vec3 colour;
out vec4 pixel;

void main() { pixel = vec4(colour, 1); }
