// A belt of rocks, each a small triangle on which the fragment shader paints a dot. Its inputs are those of band.vert.

in vec4 instance0; // With how far the belt has turned.
in vec4 instance1;
in vec4 instance2;
in vec4 instance3;
in vec4 instance6; // Its pole, as long as the long axis.

out vec2 offsetPx;
flat out float radiusPx;
flat out vec4 tint;

float draw(int purpose)
{
    return random(ivec3(gl_VertexID / 3, purpose, 0));
}

void main()
{
    float angle = instance0.w + draw(0) * fullTurn;
    float halfWidth = instance2.w - 1.0;
    vec3 onOrbit = instance1.xyz * cos(angle) + instance2.xyz * sin(angle);
    vec3 point = instance0.xyz + onOrbit * (1.0 + halfWidth * 1.2 * (draw(1) - draw(2)))
                 + instance6.xyz * halfWidth * 0.25 * (draw(3) - draw(4));

    // A rock that is smaller than a pixel is drawn fainter instead.
    float axisPx = length(vec4(instance1.xy, instance2.xy)) * pixelRatio / max(point.z, nearDepth);
    float truePx = mix(0.0006, 0.0024, pow(draw(5), 6.0)) * axisPx;
    radiusPx = clamp(truePx, 0.6, 1.5 * pixelRatio);
    tint = vec4(instance3.rgb * mix(0.5, 1.0, draw(6)), 1.0) * clamp(truePx / radiusPx, 0.15, 0.8);

    float corner = float(gl_VertexID % 3) * fullTurn / 3.0;
    offsetPx = vec2(cos(corner), sin(corner)) * 2.0 * (radiusPx + 0.5);
    gl_Position = shifted(toClip(point), offsetPx);
}
