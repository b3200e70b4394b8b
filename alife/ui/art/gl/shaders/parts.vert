#version 330 core
// One quad for each (part, joint, wetness) in the draw list. The rows of a part are PART in sketch.py; of a joint, JOINT in canvas.py.
uniform sampler2D parts, joints, draw_list;
uniform vec2 window;  // in points
uniform float pixels_per_point;
uniform vec3 light;
uniform vec4 season;  // blossom, leaves, litter, snow
uniform vec3 dusk;    // darkness, autumn, blight

out vec2 place;       // pixels from the part's centre, along its own axes
flat out vec4 size;   // half width, half height, line width, form
flat out vec4 shape;  // taper, bend, cut, radius
flat out vec4 colour;
flat out vec4 base;   // rgb, side
flat out vec3 line;
flat out vec3 border; // split, softness, ripple
flat out vec3 sun;    // direction, shading
flat out vec3 tint;
flat out float wet;
out float depth;      // below the figure's feet, in its own lengths

const float BOX = 2., ARC = 3., EYE = 5.;

vec4 row(sampler2D table, int index) { return texelFetch(table, ivec2(index & 1023, index >> 10), 0); }

vec2 turned(vec2 v, float angle) {
    float c = cos(angle), s = sin(angle);
    return vec2(c * v.x - s * v.y, s * v.x + c * v.y);
}

vec3 autumnal(vec3 green, float hue) {
    float bright = dot(green, vec3(.35, .55, .1));
    vec3 dull = mix(vec3(.5, .3, .1), vec3(.42, .1, .14), hue), vivid = mix(vec3(1, .86, .33), vec3(1, .47, .27), hue);
    vec3 aged = mix(green, mix(dull, vivid, clamp(bright * 2.1 - .45, 0., 1.)), dusk.y * step(.001, hue));
    return mix(aged, bright * vec3(.72, .6, .74), .9 * dusk.z * step(.001, hue));
}

void main() {
    vec3 listed = row(draw_list, gl_VertexID / 4).xyz;
    ivec2 entry = ivec2(listed.xy) * ivec2(9, 4);
    vec2 corner = vec2(gl_VertexID & 1, (gl_VertexID >> 1) & 1) * 2. - 1.;

    vec4 box = row(parts, entry.x);
    vec4 manner = row(parts, entry.x + 1);  // angle, form, line width, shading
    vec4 paint = row(parts, entry.x + 3);
    vec4 base_swing = row(parts, entry.x + 4);
    vec4 line_ripe = row(parts, entry.x + 5);
    vec4 border_side = row(parts, entry.x + 6);
    float glow = row(parts, entry.x + 7).z;
    vec3 yearly = row(parts, entry.x + 8).xyz;  // dial, turns, frosts
    vec4 pivot = row(joints, entry.y);      // x, y, angle, scale
    vec4 stand = row(joints, entry.y + 1);  // window point, points per length across and up
    vec4 state = row(joints, entry.y + 3);  // opacity, glow, fullness, stride
    shape = row(parts, entry.x + 2) + row(joints, entry.y + 2);

    float form = manner.y, angle = pivot.z + manner.x;
    float level = dot(vec4(equal(yearly.xxxx, vec4(1, 2, 3, 4))), season) + dot(vec2(equal(yearly.xx, vec2(0, 5))), vec2(state.z, dusk.x));
    float ripeness = line_ripe.w > 0. ? smoothstep(line_ripe.w - .12, line_ripe.w, level) : 1.;
    float opacity = paint.a * state.x * step(.15, ripeness);
    if (yearly.x == 5.) {  // a glow fades in, where other parts grow
        opacity = paint.a * state.x * level;
        ripeness = 1.;
    }
    float pixels = max(pivot.w * ripeness * sqrt(abs(stand.z * stand.w)) * pixels_per_point, 1e-4);
    size = vec4(max(box.zw * pixels, .01), manner.z > 0. ? max(manner.z * pixels, .6) : 0., form);
    if (form != EYE) shape.w *= pixels;

    vec2 low = -size.xy, high = size.xy;
    if (form < ARC) {
        float bulge = size.x * abs(shape.x) * (form == BOX ? .5 : .15), curl = shape.y * size.y;
        low += vec2(min(curl, 0.) - bulge, shape.z * 2. * size.y);
        high.x += max(curl, 0.) + bulge;
    } else if (form == ARC) {
        high = vec2(size.x, size.y * abs(shape.y) + size.x * abs(shape.x)) + shape.w;
        low = -high;
    }
    place = mix(low, high, corner * .5 + .5) + corner * (size.z * 1.4 + 1.);

    vec2 centre = pivot.xy + turned(box.xy + vec2(base_swing.w * state.w, 0), pivot.z) * pivot.w;
    vec2 point = centre + turned(place, angle) * pivot.w * ripeness / pixels;
    gl_Position = vec4((stand.xy + point * stand.zw) / window * 2. - 1., 0, 1);
    wet = listed.z;
    depth = -point.y;

    colour = vec4(mix(autumnal(paint.rgb, yearly.y), vec3(.98, .99, 1), yearly.z * season.w), opacity);
    base = vec4(autumnal(base_swing.rgb, yearly.y), border_side.w);
    line = autumnal(line_ripe.rgb, yearly.y);
    border = vec3(border_side.x, max(border_side.y, .7 / size.y), border_side.z);
    sun = vec3(turned(vec2(.09, .2), -angle), manner.w);
    tint = mix(light, vec3(1), max(glow, state.y));
}
