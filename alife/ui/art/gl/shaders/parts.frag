#version 330 core
// Each form is a signed distance in pixels. Software renderers run every branch, so all of them stay short.
in vec2 place;
in float depth;
flat in float wet;
flat in vec4 size, shape, colour, base;
flat in vec3 line, border, sun, tint;
out vec4 pixel;

const float OVAL = 0., LEAF = 1., BOX = 2., ARC = 3., HAZE = 4., EYE = 5.;
const vec3 INK = vec3(.2, .11, .15), SHADE = vec3(.87, .8, .87), WATER = vec3(.24, .56, .8), FOAM = vec3(.9, .98, 1);

float inside(float distance) { return clamp(.5 - distance, 0., 1.); }

float oval(vec2 unit, vec2 radii) {
    float reach = length(unit) + 1e-5;
    return (reach - 1.) * reach / (length(unit / radii) + 1e-7);
}

// Two circular arcs that meet in a softened point.
float leaf(vec2 p, vec2 radii) {
    float soft = min(radii.x, radii.y) * .2, tall = radii.y - soft, wide = clamp(radii.x - soft, .01, tall * .98);
    float offset = (tall * tall - wide * wide) / (2. * wide);
    p = abs(p);
    bool at_tip = (p.y - tall) * offset > p.x * tall;
    return length(p + (at_tip ? vec2(0, -tall) : vec2(offset, 0))) - (at_tip ? 0. : offset + wide) - soft;
}

float box(vec2 p, vec2 radii, float radius) {
    vec2 beyond = abs(p) - radii + radius;
    return length(max(beyond, 0.)) + min(max(beyond.x, beyond.y), 0.) - radius;
}

float arc(float slant, float bend, float radius) {
    float x = clamp(place.x, -size.x, size.x), along = x / size.x, sag = bend * size.y;
    float slope = 4. * sag * along / size.x + slant;
    float above = (place.y - sag * (2. * along * along - 1.) - slant * x) * inversesqrt(1. + slope * slope);
    return length(vec2(place.x - x, above)) - radius * (1. - .3 * along * along);
}

// `at` runs from -1 to 1 over the eye, and `rim` is the distance to its edge or lid.
vec3 eye(vec2 at, vec2 gaze, float rim) {
    vec2 iris = at - gaze * .2;
    float out_from_pupil = length(iris), pixels = size.x;
    vec3 c = mix(colour.rgb * .4, colour.rgb * 1.2 + .16, clamp(.4 - iris.y, 0., 1.));
    c = mix(c, INK * .7, inside((length(iris - vec2(0, .1)) - .52) * pixels));
    c = mix(c, INK, clamp(out_from_pupil * 5. - 3.6, 0., .8));
    c = mix(vec3(1, .98, .96), c, inside((out_from_pupil - .88) * pixels));
    float glint = min(length(iris - vec2(.26, .32)) - .27, length(iris + vec2(.3, .36)) - .12);
    c = mix(c, vec3(1), inside(glint * pixels));
    return mix(INK, c, inside(rim + pixels * (.1 + .1 * max(at.y, -.4))));
}

void main() {
    float form = size.w, height = clamp(place.y / size.y, -1., 1.);
    vec2 warp = form < ARC ? shape.xy : vec2(0);
    float rise = height * .5 + .5;
    vec2 p = vec2(place.x - warp.y * size.y * rise * rise, place.y);
    vec2 radii = vec2(size.x * max(1. - warp.x * height * .5, .01), size.y), unit = p / radii;
    float slope = warp.y * rise - warp.x * .5 * clamp(unit.x, -1., 1.) * size.x / size.y;

    float distance = form == LEAF ? leaf(p, radii) : form == BOX ? box(p, radii, shape.w) : oval(unit, radii);
    distance *= inversesqrt(1. + slope * slope * min(unit.x * unit.x, 1.));
    if (form < ARC && shape.z > 0.) distance = max(distance, (shape.z * 2. - 1.) * size.y - place.y);
    if (form == ARC) distance = arc(shape.x * base.a, shape.y, shape.w);

    float wave = abs(fract(unit.x * 1.5) - .5) * border.z;
    vec3 fill = mix(base.rgb, colour.rgb, clamp((height - border.x + wave) / border.y * .5 + .5, 0., 1.));
    vec2 lit = (form == BOX ? vec2(unit.x * 1.25, 0) : unit) - sun.xy * (form == BOX ? 3. : 1.);
    fill *= mix(vec3(1), SHADE, sun.z * clamp((dot(lit, lit) - .92) * 6., 0., 1.));

    if (form == EYE) {  // its shape is: slant, how shut, gaze
        float lid = 1.3 - 1.8 * shape.y + shape.x * base.a * unit.x - .2 * unit.x * unit.x;
        distance = max(distance, (unit.y - lid) * size.y);
        fill = eye(unit, shape.zw, distance);
    }
    float haze = max(1. - dot(unit, unit), 0.);
    float cover = form == HAZE ? haze * haze * (3. - 2. * haze) : inside(distance - size.z);
    if (size.z > 0.) fill = mix(line, fill, inside(distance));
    float under = wet * clamp(depth, 0., 1.);
    fill = mix(fill, mix(FOAM, WATER, clamp(depth - 2.5, 0., 1.)), under * .82);
    pixel = vec4(fill * tint, 1) * cover * colour.a * (1. - under * min(depth / 34., 1.));
}
