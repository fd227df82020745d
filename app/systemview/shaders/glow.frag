in vec2 offset;
flat in vec3 tint;
flat in float rim;
flat in float rays;
flat in float haziness;

out vec4 color;

void main()
{
    float radii = length(offset);
    float height = max(radii - rim, 0.0);
    float fade = 1.0 - smoothstep(0.5, 8.0, radii);

    // Powers of the direction, as a complex number, give waves round the star with no trigonometry.
    vec2 once = offset / max(radii, 0.001);
    mat2 turn = mat2(once.x, once.y, -once.y, once.x);
    vec2 fourfold = turn * turn * turn * once;
    vec2 sevenfold = turn * turn * turn * fourfold;
    float streamers = 1.0 + 0.09 * sevenfold.y + 0.07 * dot(sevenfold, fourfold.yx) + 0.08 * (turn * fourfold).x;

    float corona = 1.0 / (1.0 + 2.0 * height / streamers);
    corona *= corona;
    float haze = fade / (1.0 + 1.6 * height + 0.4 * height * height);
    float across = min(abs(offset.x), abs(offset.y));
    float spikes = rays * fade * fade / (1.0 + 120.0 * across * across) / (1.0 + 0.6 * height);
    vec3 light = tint * (0.62 * corona * corona + 0.4 * spikes) + tint * tint * haziness * haze;
    // A little noise hides the steps of so faint a gradient.
    float dither = (fract(dot(gl_FragCoord.xy, vec2(0.7549, 0.5698))) - 0.5) / 255.0;
    color = vec4(light + dither * step(0.001, haze), 0.0);
}
