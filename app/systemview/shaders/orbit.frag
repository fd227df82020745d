in vec2 across;
in vec4 tint;
in float dash;
flat in float halfWidthPx;

out vec4 color;

void main()
{
    color = tint * clamp(halfWidthPx - abs(across.x / across.y), 0.0, 1.0) * step(fract(dash), 0.5);
}
