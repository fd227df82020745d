#version 330 core

#include "tone.glsl"

uniform sampler2D stars; // With the green light that lies behind the dust in alpha.
uniform sampler2D haze;  // Glow, with the share of light that the dust stops in alpha.
uniform vec4 tileInHaze; // Corner and size.
uniform float saturation;
uniform vec3 space;

in vec2 share;
out vec4 color;

void main()
{
    vec4 glow = texture(haze, tileInHaze.xy + share * tileInHaze.zw);
    vec4 points = texture(stars, share);
    color = vec4(tone(glow, points, saturation, space, gl_FragCoord.xy), 1.0);
}
