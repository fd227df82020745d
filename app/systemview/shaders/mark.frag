in vec2 offset;
flat in vec2 size;
flat in int kind;
flat in vec4 tint;

out vec4 color;

// The values of the enum Mark.
const int station = 0, ring = 1, warning = 2, handle = 3, crosshair = 4;

// How much of this pixel lies in a shape whose edge is `outside` away.
float fill(float outside)
{
    return clamp(0.5 - outside * pixelRatio, 0.0, 1.0);
}

float box(vec2 center, vec2 halfSize)
{
    vec2 outside = abs(offset - center) - halfSize;
    return fill(max(outside.x, outside.y));
}

void main()
{
    // A dark plate sets the ink off from any planet.
    float ink = box(vec2(0.0), size);
    float plate = 0.0;
    float radius = length(offset);
    if (kind == station) {
        float diamond = (abs(offset.x) + abs(offset.y)) * 0.707;
        ink = fill(diamond - 0.78 * size.x) - fill(diamond - 0.53 * size.x) + fill(diamond - 0.23 * size.x);
        plate = fill(diamond - 0.95 * size.x);
    } else if (kind == ring) {
        ink = fill(abs(radius - size.x) - 0.75);
    } else if (kind == warning) {
        float triangle = max(0.866 * abs(offset.x) - 0.5 * offset.y, offset.y - 1.5) - 0.53 * size.x;
        ink = fill(triangle) - box(vec2(0.0, -0.7), vec2(0.7, 1.9)) - box(vec2(0.0, 2.9), vec2(0.7));
        plate = fill(triangle - 1.0);
    } else if (kind == handle) {
        ink = fill(radius - size.x) - fill(abs(radius - 0.55 * size.x) - 0.7);
        plate = fill(radius - size.x - 1.5);
    } else if (kind == crosshair) {
        ink = max(box(vec2(0.0), vec2(size.x, 0.5)), box(vec2(0.0), vec2(0.5, size.x)));
    }
    color = mix(vec4(0.02, 0.04, 0.06, 1.0) * 0.85 * plate, tint, ink);
}
