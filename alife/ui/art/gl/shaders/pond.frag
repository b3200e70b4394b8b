#version 330 core
// Overlapping ellipses as one body of water: a sandy shore, a bank, lapping foam, shallows and deeps.
uniform sampler2D ellipses;
uniform ivec2 ponds, islands;  // the first of each among the ellipses, and how many
uniform float pixel_size, lap, crest, ice, snow;
uniform float closed;  // 0 for a sea that runs on past the far edge
uniform vec3 light, horizon;
in vec2 at;
out vec4 pixel;

const vec3 SAND = vec3(.92, .86, .64), BANK = vec3(.7, .6, .44), SHALLOW = vec3(.56, .87, .88), DEEP = vec3(.27, .62, .86);
const vec3 OCEAN = vec3(.2, .5, .8), ICE = vec3(.83, .94, .99), SNOW = vec3(.98, .99, 1);

float inside(float distance) { return clamp(.5 - distance / pixel_size, 0., 1.); }

// Like a sine with a period of 1, but cheaper.
vec2 wave(vec2 x) { return smoothstep(0., 1., abs(fract(x) * 2. - 1.)) * 2. - 1.; }

void main() {
    float shore = 1e3, northness = 0.;
    for (int index = ponds.x; index < ponds.x + ponds.y; index++) {
        vec4 pond = texelFetch(ellipses, ivec2(index & 1023, index >> 10), 0);
        vec2 unit = (at - pond.xy) / pond.zw;
        float distance = (length(unit) - 1.) * min(pond.z, pond.w);
        float share = clamp(.5 + (shore - distance), 0., 1.);
        shore = mix(shore, distance, share) - .5 * share * (1. - share);
        northness = mix(northness, -unit.y, share);
    }
    for (int index = islands.x; index < islands.x + islands.y; index++) {
        vec4 island = texelFetch(ellipses, ivec2(index & 1023, index >> 10), 0);
        vec2 unit = (at - island.xy) / island.zw;
        float distance = (1. - length(unit)) * min(island.z, island.w);
        northness = mix(northness, unit.y / max(length(unit), 1.), clamp(.5 + (distance - shore), 0., 1.));
        shore = max(shore, distance);
    }
    float brink = crest + .7 - at.y - (1. - closed) * 99.;  // a shore closes the water before the ground curves away
    float blend = max(1. - abs(shore - brink) / 1.5, 0.);
    northness = mix(northness, 1., smoothstep(-1., 1., brink - shore));
    shore = max(shore, brink) + .37 * blend * blend;
    vec2 wobble = wave(at * .31 + at.yx * .13);
    float rough = wobble.x * wobble.y;
    shore += .05 * rough;
    float water = shore + .16 * max(northness, 0.);
    vec3 colour = mix(SHALLOW, DEEP, smoothstep(0., 1.9, -water));
    colour = mix(colour, OCEAN, smoothstep(1.9, 5., -water));
    colour = mix(colour, vec3(1), .6 * inside(-water - .07 - .025 * lap));
    colour = mix(colour, vec3(1), .2 * inside(abs(water + .36 + .07 * lap + .08 * wobble.x) - .025));
    float floe = -water - ice * (.95 + .12 * wobble.x + .1 * wobble.y) + .02;
    vec3 frozen = mix(ICE, vec3(1), max(inside(abs(floe + .04) - .04), .6 * step(.86, fract((at.x + at.y) * .45))));
    colour = mix(colour, frozen, inside(floe) * .92);
    colour = mix(colour * light, horizon, .1 + .35 * (1. - closed) * (1. - smoothstep(0., 3., at.y - crest)));
    colour = mix(mix(mix(SAND, SNOW, snow), mix(BANK, vec3(.62, .72, .86), snow), inside(shore - .04)) * light, colour, inside(water));
    pixel = vec4(colour, 1) * inside(shore - .4 - .1 * wobble.y);
}
