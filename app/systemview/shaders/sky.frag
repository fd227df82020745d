uniform samplerCube skyImage;

in vec3 direction;

out vec4 color;

void main()
{
    // Dimmed, the glow more than the stars, and added to the darkness of space.
    vec3 sky = textureLod(skyImage, direction, 0.0).rgb;
    color = vec4(sky * (0.58 + 0.22 * sky), 0.0);
}
