// Turns light, which has no upper limit, into the colours of a screen.
// The map compiles this as GLSL and the sky as C++ with GLM, so it keeps to what both languages share.
// In software it is most of a frame, and its divisions and roots are most of that, so they are kept few.

// `glow` has in alpha the share of light that the dust stops, and `points` the green light that lies behind the dust.
vec3 tone(vec4 glow, vec4 points, float saturation, vec3 space, vec2 pixel)
{
    // Dust stops blue more than red.
    vec3 stopped = glow.a + glow.a * (1.0F - glow.a) * vec3(-0.42F, 0.0F, 0.32F);
    vec3 light = vec3(glow) * (1.0F - stopped) + vec3(points) * (1.0F - stopped * (points.a / (points.g + 1e-9F)));

    // A mixture of stars is nearly white, so tints are strengthened, as in a photograph.
    light = max(mix(vec3(dot(light, vec3(0.3F, 0.45F, 0.25F))), light, saturation), 0.0F);

    // This rises more slowly than x / (1 + x), which leaves detail in a core a hundred times as bright as the arms.
    vec3 shown = 1.0F - inversesqrt(1.0F + 2.4F * light);

    // Compressing each channel alone bleaches all bright light; compressing them together would never reach white.
    float peak = max(max(light.r, light.g), light.b);
    float shownPeak = max(max(shown.r, shown.g), shown.b);
    shown += (light * shownPeak - shown * peak) * (0.55F / (peak * (1.0F + 0.04F * peak) + 1e-6F));

    // The toe keeps the faintest glow from veiling the sky, and the noise hides the steps between 8-bit values.
    shown = (sqrt(shown + 0.0049F) - 0.07F) * 1.14F;
    float noise = fract(52.98F * fract(dot(pixel, vec2(0.0671F, 0.00584F)))) - 0.5F;
    return space + shown * (1.0F - space) + noise / 255.0F;
}
