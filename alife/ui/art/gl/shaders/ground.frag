#version 330 core
// Lush and sunny patches with crisp, blade-toothed edges. This covers the window, so it must stay cheap.
uniform float edge;  // how much lushness changes across a pixel or so
uniform float snowline;  // snow lies where the ground is less lush than this
in vec3 colour, snow;
in vec2 at;
in float lushness, contrast;
out vec4 pixel;

void main() {
    vec2 teeth = abs(fract(at.x * vec2(4.3, 2.7) + at.y * .4) - .5);
    float level = lushness + (teeth.x + teeth.y) * .013 - .006;
    vec2 patches = clamp(vec2(level - .61, .37 - level) / edge, 0., 1.) * contrast;
    vec3 grass = colour * (1. - patches.x * vec3(.09, .045, .02) + patches.y * vec3(.085, .04, .03));
    vec2 lying = clamp(vec2(snowline - lushness, snowline - lushness - .012) / edge, 0., 1.);
    pixel = vec4(mix(grass, snow * (vec3(.9, .93, .98) + lying.y * vec3(.1, .07, .02)), lying.x), 1);
}
