// The light round a star. Its inputs are those of body.vert.

in vec4 instance0;
in vec4 instance4;

out vec2 offset; // In the glow's unit, which is the star's radius unless the star is a mere dot.
flat out vec3 tint;
flat out float rim;
flat out float rays;
flat out float haziness;

void main()
{
    float unitPx = max(instance0.w, 5.0);
    rim = 0.95 * instance0.w / unitPx;
    rays = 1.0 - smoothstep(5.0, 45.0, instance0.w);
    // From close by, the haze would only muddy the whole view.
    haziness = mix(0.55, 0.1, smoothstep(40.0, 260.0, instance0.w));
    tint = instance4.rgb;
    offset = squareCorner(gl_VertexID) * 8.0;
    gl_Position = shifted(toClip(instance0.xyz), offset * unitPx * pixelRatio);
}
