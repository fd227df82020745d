// A flat band between two ellipses: a habitable zone, a planet's ring, or the dust of a belt.

in vec4 instance0; // Centre.
in vec4 instance1; // Half of the long axis, and the inner edge as a share of it.
in vec4 instance2; // Half of the short axis, and the outer edge as a share of it.
in vec4 instance3; // Colour and opacity.
in vec4 instance4; // 0 for a zone, 1 for a ring and 2 for a belt; then two numbers that vary it.
in vec4 instance5; // The way to the light within its plane, and the radius of the planet that casts a shadow.

out vec2 place; // In its plane, in shares of the axes.
out float depth;
flat out vec2 edges;
flat out vec4 tint;
flat out vec3 style;
flat out vec3 shadow;

const float segments = 128.0;

void main()
{
    edges = vec2(instance1.w, instance2.w);
    tint = instance3;
    style = instance4.xyz;
    shadow = instance5.xyz;

    float angle = float((gl_VertexID >> 1) % int(segments)) / segments * fullTurn;
    place = vec2(cos(angle), sin(angle)) * ((gl_VertexID & 1) == 0 ? edges.x : edges.y * 1.001);
    vec3 point = instance0.xyz + instance1.xyz * place.x + instance2.xyz * place.y;
    depth = point.z;
    gl_Position = toClip(point);
}
