in vec2 place;
in float depth;
flat in vec2 edges;
flat in vec4 tint;
flat in vec3 style;
flat in vec3 shadow;

out vec4 color;

// Ringlets, which blur into their mean as they shrink to a pixel.
float ringlets(float across, float count, float blur)
{
    return (ripple(across * count + 50.0 * style.y, int(count)) - 0.5) * (1.0 - smoothstep(0.4, 1.2, blur * count));
}

void main()
{
    float across = (length(place) - edges.x) / (edges.y - edges.x);
    float blur = fwidth(across);
    float inside = min(across, 1.0 - across);
    float opacity = tint.a * clamp(inside / blur, 0.0, 1.0);
    vec3 shade = tint.rgb;
    if (style.x == 0.0) {
        opacity *= 0.7 + 0.9 * (1.0 - smoothstep(0.0, 0.1 + 2.0 * blur, inside));
    } else if (style.x == 2.0) {
        opacity *= 2.0 * smoothstep(0.0, 0.5, inside);
    } else {
        float grain = 0.7 * ringlets(across, 6.0, blur) + 0.5 * ringlets(across, 21.0, blur) + 0.3 * ringlets(across, 67.0, blur);
        float gap = smoothstep(0.015, 0.03 + blur, abs(across - 0.6 - 0.15 * style.z));
        opacity *= clamp(0.72 + 0.7 * grain, 0.0, 1.0) * mix(0.15, 1.0, gap) * mix(0.35, 1.0, smoothstep(0.1, 0.3, across));
        float behind = min(dot(place, shadow.xy), 0.0);
        float light = smoothstep(0.95, 1.05, sqrt(max(dot(place, place) - behind * behind, 0.0)) / (shadow.z + 1e-6));
        shade *= (0.85 + 0.3 * grain) * mix(0.15, 1.0, light);
    }
    // Only a ring passes in front of a body. The others would tint half of it.
    gl_FragDepth = style.x == 1.0 ? bufferDepth(depth) : farthest;
    color = vec4(shade, 1.0) * opacity;
}
