// An ellipse as a thin ribbon on the screen. It starts at its body, and runs back along the way that the body came.

in vec4 instance0; // The body.
in vec4 instance1; // From the ellipse's centre to the body.
in vec4 instance2; // The same a quarter of a turn later.
in vec4 instance3; // Colour and opacity.
in vec4 instance4; // Half of its width, the opacity that it fades to, a count of dashes, and the body's radius.

out vec2 across; // Pixels from its middle times depth, and depth: their ratio survives clipping at the eye.
out vec4 tint;
out float dash;
flat out float halfWidthPx;

const float segments = 256.0;

// Some drivers' sines are coarse near zero.
float fineSine(float angle)
{
    return abs(angle) < 0.01 ? angle : sin(angle);
}

void main()
{
    // Segments are shortest at the body, where the view may be very close.
    float share = float(gl_VertexID >> 1) / segments;
    float nearer = min(share, 1.0 - share);
    float turns = 2.0 * nearer * nearer;
    float angle = (share < 0.5 ? -turns : turns) * fullTurn;
    float behind = share < 0.5 ? turns : 1.0 - turns;
    float halfSine = fineSine(angle / 2.0);
    vec3 point = instance0.xyz - instance1.xyz * 2.0 * halfSine * halfSine + instance2.xyz * fineSine(angle);
    vec3 heading = instance2.xyz * cos(angle) - instance1.xyz * sin(angle);
    vec2 along = normalize(heading.xy * point.z - point.xy * heading.z + 1e-9);

    halfWidthPx = instance4.x * pixelRatio + 0.5;
    float sidePx = (gl_VertexID & 1) == 0 ? -halfWidthPx : halfWidthPx;
    across = vec2(sidePx, 1.0) * point.z;
    gl_Position = shifted(toClip(point), along.yx * sidePx);
    dash = behind * instance4.z;
    tint = vec4(instance3.rgb, 1.0) * instance3.a * mix(instance4.y, 1.0, pow(1.0 - behind, 4.0));
    // What passes close to the eye would only cut across the view.
    tint *= smoothstep(0.1, 0.6, point.z);
    // It stops short of its body.
    float fromBody = length(instance1.xy * 2.0 * halfSine * halfSine - instance2.xy * fineSine(angle)) / max(point.z, nearDepth);
    tint *= turns < 0.1 ? smoothstep(instance4.w, 1.5 * instance4.w + 0.01, fromBody + 0.01) : 1.0;
}
