#version 330 core
// A mesh fixed to the ground, coloured with patches of grass and the shadows of clouds.
uniform vec4 view;  // world to clip space: scale, then offset
uniform vec2 origin, world;
uniform float cell, seed, drift, crest, beach;
uniform int columns;
uniform vec3 light, horizon, lush, grass, dry, wild;
uniform vec3 heath, moor, downs, chalk;  // SOILS in soil.py
uniform sampler2D soil;                  // and its Soil
uniform ivec2 soil_size;
uniform float soil_cell;
out vec3 colour, snow;
out vec2 at;
out float contrast;  // of the patches
out float lushness;  // its contours are the edges of the patches

float random(vec2 at) { return fract(sin(dot(mod(at, 289.), vec2(12.99, 78.23)) + seed) * 437.585); }

float noise(vec2 at) {
    vec2 corner = floor(at), share = smoothstep(0., 1., fract(at));
    return mix(mix(random(corner), random(corner + vec2(1, 0)), share.x),
               mix(random(corner + vec2(0, 1)), random(corner + 1.), share.x), share.y);
}

vec4 soil_point(ivec2 point) {
    point = min(point, soil_size - 1);
    int index = point.y * soil_size.x + point.x;
    return texelFetch(soil, ivec2(index & 1023, index >> 10), 0);
}

// Lightness, warmth, growth and starkness.
vec4 soil_at(vec2 at) {
    vec2 place = max(at, 0.) / soil_cell, share = fract(place);
    ivec2 corner = ivec2(place);
    return mix(mix(soil_point(corner), soil_point(corner + ivec2(1, 0)), share.x),
               mix(soil_point(corner + ivec2(0, 1)), soil_point(corner + 1), share.x), share.y);
}

float brightness(vec3 colour) { return dot(colour, vec3(.3, .59, .11)); }

// Warmth and growth change the hue, but leave the ground about as light as it was, since that is what hides a coat.
vec3 on_soil(vec3 turf, vec4 levels) {
    float grain = brightness(turf) / brightness(grass), extreme = max(2. * levels.w - 1., 0.);
    float mottle = smoothstep(.4, .75, lushness);  // drifts of heather, or of thin turf
    vec3 dark = mix(moor, heath, extreme) * grain + mottle * vec3(.05, .005, .04);
    vec3 pale = mix(downs, chalk, extreme) * (.7 + .3 * grain) - mottle * vec3(.05, .005, .05);
    float paleness = clamp(.5 + (levels.x - .5) / max(levels.w, 1e-3), 0., 1.);
    vec3 colour = mix(turf, mix(dark, pale, paleness), min(2. * levels.w, 1.));
    float bright = brightness(colour), room = 1. - .55 * smoothstep(.72, .95, bright);
    colour = mix(colour, bright * vec3(.5, 1.08, .56), .6 * room * max(levels.z, 0.));
    colour = mix(colour, bright * vec3(1.08, .98, .8), .85 * max(-levels.z, 0.));
    colour = mix(colour, bright * vec3(1.22, 1.01, .55), .85 * room * max(levels.y, 0.));
    return mix(colour, bright * vec3(.92, 1.04, 1.16) + .13 * room * room, .85 * max(-levels.y, 0.));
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
    vec4 levels = soil_at(at + 2.5 * (vec2(fine, patches * .38) - .19));
    colour = on_soil(colour, levels);
    contrast = 1. - .45 * smoothstep(.5, 1., levels.x) + .8 * (1. - smoothstep(0., .5, levels.x));
    colour = mix(colour, vec3(.94, .88, .66), beach * (1. - smoothstep(.5, 2.5, near)));
    vec2 beyond = max(-at, at - world);
    colour = mix(colour, on_soil(wild, levels * vec4(1, 0, 0, 1)), .6 * smoothstep(0., 2., max(beyond.x, beyond.y)));
    colour = mix(colour * light, horizon, .05 + .1 * (1. - smoothstep(0., 6., near)));
    snow = mix(mix(vec3(.98, .99, 1), vec3(.87, .92, .99), smoothstep(.35, .8, lushness)) * light, horizon, .06);
    gl_Position = vec4(at * view.xy + view.zw, 0, 1);
}
