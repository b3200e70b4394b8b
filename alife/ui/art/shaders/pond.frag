#version 330 core
// Overlapping ellipses as one body of water: a sandy shore, a bank, lapping foam, shallows and deeps.
uniform sampler2D ponds;
uniform int first, count;
uniform float pixel_size, lap, crest;
uniform vec3 light, horizon;
in vec2 at;
out vec4 pixel;

const vec3 SAND = vec3(.92, .86, .64), BANK = vec3(.7, .6, .44), SHALLOW = vec3(.56, .87, .88), DEEP = vec3(.27, .62, .86);

float inside(float distance) { return clamp(.5 - distance / pixel_size, 0., 1.); }

// Like a sine with a period of 1, but cheaper.
vec2 wave(vec2 x) { return smoothstep(0., 1., abs(fract(x) * 2. - 1.)) * 2. - 1.; }

void main() {
    float shore = 1e3, northness = 0.;
    for (int index = first; index < first + count; index++) {
        vec4 pond = texelFetch(ponds, ivec2(index, 0), 0);
        vec2 unit = (at - pond.xy) / pond.zw;
        float distance = (length(unit) - 1.) * min(pond.z, pond.w);
        float share = clamp(.5 + (shore - distance), 0., 1.);
        shore = mix(shore, distance, share) - .5 * share * (1. - share);
        northness = mix(northness, -unit.y, share);
    }
    float brink = crest + .7 - at.y;  // a shore closes the water before the ground curves away
    float blend = max(1. - abs(shore - brink) / 1.5, 0.);
    northness = mix(northness, 1., smoothstep(-1., 1., brink - shore));
    shore = max(shore, brink) + .37 * blend * blend;
    vec2 wobble = wave(at * .31 + at.yx * .13);
    float rough = wobble.x * wobble.y;
    shore += .05 * rough;
    float water = shore + .16 * max(northness, 0.);
    vec3 colour = mix(SHALLOW, DEEP, smoothstep(0., 1.9, -water));
    colour = mix(colour, vec3(1), .6 * inside(-water - .07 - .025 * lap));
    colour = mix(colour, vec3(1), .2 * inside(abs(water + .36 + .07 * lap + .08 * wobble.x) - .025));
    colour = mix(colour * light, horizon, .1);
    colour = mix(mix(SAND, BANK, inside(shore - .04)) * light, colour, inside(water));
    pixel = vec4(colour, 1) * inside(shore - .4 - .1 * wobble.y);
}
