#version 330 core
// A mesh fixed to the ground, coloured with patches of grass and the shadows of clouds.
uniform vec4 view;  // world to clip space: scale, then offset
uniform vec2 origin, world;
uniform float cell, seed, drift, crest, beach;
uniform int columns;
uniform vec3 light, horizon, lush, grass, dry, wild;
out vec3 colour, snow;
out vec2 at;
out float lushness;  // its contours are the edges of the patches

float random(vec2 at) { return fract(sin(dot(mod(at, 289.), vec2(12.99, 78.23)) + seed) * 437.585); }

float noise(vec2 at) {
    vec2 corner = floor(at), share = smoothstep(0., 1., fract(at));
    return mix(mix(random(corner), random(corner + vec2(1, 0)), share.x),
               mix(random(corner + vec2(0, 1)), random(corner + 1.), share.x), share.y);
}

void main() {
    int quad = gl_VertexID / 4;
    at = origin + cell * vec2(quad % columns + (gl_VertexID & 1), quad / columns + ((gl_VertexID >> 1) & 1));
    at.y = max(at.y, crest);
    float near = at.y - crest;
    float patches = .6 * noise(at / 8.) + .4 * mix(noise(at / 2.6), .5, smoothstep(1., 3., cell));
    vec2 askew = mat2(.8, .6, -.6, .8) * at;  // so that the noise's own grid does not show
    float fine = .28 * noise(at / 2. + 9.) + .1 * noise(askew * .8);
    lushness = .62 * noise(askew / 4.5 + 70.) + mix(fine, .19, smoothstep(.5, 3., cell));
    lushness = mix(.5, lushness, smoothstep(0., 2.5, near));
    colour = mix(mix(lush, grass, smoothstep(.2, .5, patches)), dry, smoothstep(.5, .85, patches));
    colour *= 1. - vec3(.08, .05, .02) * smoothstep(.55, .8, noise(at / 11. + vec2(drift, 40)));
    colour = mix(colour, dry, .6 * (1. - smoothstep(0., 5., near)));
    colour = mix(colour, vec3(.94, .88, .66), beach * (1. - smoothstep(.5, 2.5, near)));
    vec2 beyond = max(-at, at - world);
    colour = mix(colour, wild, .6 * smoothstep(0., 2., max(beyond.x, beyond.y)));
    colour = mix(colour * light, horizon, .05 + .1 * (1. - smoothstep(0., 6., near)));
    snow = mix(mix(vec3(.98, .99, 1), vec3(.87, .92, .99), smoothstep(.35, .8, lushness)) * light, horizon, .06);
    gl_Position = vec4(at * view.xy + view.zw, 0, 1);
}
