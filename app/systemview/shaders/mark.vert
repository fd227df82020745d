// An icon, a ring or a bar, flat on the screen.

in vec4 instance0; // Centre in device-independent pixels from the top left, and its kind.
in vec4 instance1; // Half of its size.
in vec4 instance2; // Colour.

out vec2 offset; // In device-independent pixels.
flat out vec2 size;
flat out int kind;
flat out vec4 tint;

void main()
{
    size = instance1.xy;
    kind = int(instance0.z);
    tint = instance2;
    offset = squareCorner(gl_VertexID) * (size + 3.0);
    gl_Position = onScreen((instance0.xy + offset) * pixelRatio);
}
