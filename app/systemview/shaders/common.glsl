#version 330 core

// This starts every shader. Points and offsets come "on stage": x and y are device-independent pixels right and down
// from the middle of the view at the depth of its target, and z is depth, which is 1 at the target.

uniform mat4 viewAxes; // From the view, with y up and z toward the eye, to the system.
uniform vec2 viewSizePx; // In the device's pixels, as are all others that are not on stage.
uniform float pixelRatio;
uniform float seconds;

const float nearDepth = 0.004;
const float fullTurn = 6.2831853;

// The values of the enum Surface. A star has none.
const int star = 0, lava = 1, rocky = 2, desert = 3, ocean = 4, ice = 5, gasGiant = 6, iceGiant = 7;

// The corner of a square from -1 to 1, as a triangle strip.
vec2 squareCorner(int vertex)
{
    return vec2(vertex & 1, vertex >> 1) * 2.0 - 1.0;
}

// What the depth buffer holds. It never reaches `farthest`.
float bufferDepth(float depth)
{
    return 0.9999 * (1.0 - nearDepth / depth);
}

const float farthest = 0.99995;

vec4 toClip(vec3 point)
{
    return vec4(vec2(2.0, -2.0) * point.xy * pixelRatio / viewSizePx, 1.9998 * (point.z - nearDepth) - point.z, point.z);
}

vec4 shifted(vec4 clip, vec2 offsetPx)
{
    return clip + vec4(2.0 * offsetPx / viewSizePx * clip.w, 0.0, 0.0);
}

// From the top left.
vec4 onScreen(vec2 pointPx)
{
    return shifted(vec4(-1.0, 1.0, 0.0, 1.0), vec2(pointPx.x, -pointPx.y));
}

vec3 toSrgb(vec3 linear)
{
    return pow(max(linear, 0.0), vec3(1.0 / 2.2));
}

const uvec3 primes = uvec3(0x9e3779b1u, 0x85ebca77u, 0xc2b2ae3du);

uint keyOf(ivec3 cell)
{
    uvec3 parts = uvec3(cell) * primes;
    return parts.x + parts.y + parts.z;
}

// Four numbers from 0 to 1, unrelated for neighbouring keys.
vec4 scrambled(uvec4 keys)
{
    return vec4(ivec4((keys ^ (keys >> 15)) * 0x2c1b3c6du >> 16)) / 65535.0;
}

float random(ivec3 cell)
{
    uint bits = keyOf(cell);
    bits = (bits ^ (bits >> 15)) * 0x2c1b3c6du;
    return scrambled(uvec4(bits)).x;
}

// Smooth, from 0 to 1.
float ripple(float place, int purpose)
{
    int cell = int(floor(place));
    return mix(random(ivec3(cell, purpose, 0)), random(ivec3(cell + 1, purpose, 0)), smoothstep(0.0, 1.0, fract(place)));
}
