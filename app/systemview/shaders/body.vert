// A star, a planet or a moon: a square that faces the camera, on which the fragment shader paints a sphere.

in vec4 instance0; // Centre, and radius on the screen.
in vec4 instance1; // Two numbers from 0 to 1 that vary it, its surface, and its radius in depth.
in vec4 instance2; // Its pole, and whether it is habitable.
in vec4 instance3; // The way to the strongest light.
in vec4 instance4; // That light, or a star's own colour, and its warmth from 0 to 1.
in vec4 instance5; // The same for the second strongest.
in vec4 instance6;

out vec2 offset; // In radii.
flat out float radiusPx;
flat out vec2 depths; // Of the centre, and of the radius.
flat out int surface;
flat out vec2 variety;
flat out float life;
flat out float warmth;
flat out mat3 toGround; // From the view to the spinning sphere, with z toward its pole.
flat out mat2x3 toLights; // In the view.
flat out mat2x3 lights;

void main()
{
    surface = int(instance1.z);
    variety = instance1.xy;
    life = instance2.w;
    warmth = instance4.w;
    depths = vec2(instance0.z, instance1.w);
    mat3 axes = mat3(viewAxes);
    toLights = mat2x3(instance3.xyz * axes, instance5.xyz * axes);
    lights = mat2x3(instance4.rgb, instance6.rgb);

    vec3 pole = instance2.xyz;
    vec3 east = normalize(cross(pole, vec3(0.8, 0.6, 0.01)));
    float spin = seconds * (surface == star ? 0.04 : 0.2);
    east = east * cos(spin) + cross(pole, east) * sin(spin);
    toGround = transpose(mat3(east, cross(pole, east), pole)) * axes;

    radiusPx = instance0.w * pixelRatio;
    offset = squareCorner(gl_VertexID) * (1.07 + 1.0 / radiusPx);
    gl_Position = shifted(toClip(instance0.xyz), offset * radiusPx);
}
