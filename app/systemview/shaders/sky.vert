// The sky, through a wider lens than the system's, so that it shows the galaxy's band and its stars stay small.

out vec3 direction;

void main()
{
    vec2 corner = squareCorner(gl_VertexID);
    direction = mat3(viewAxes) * vec3(corner * viewSizePx / length(viewSizePx) * 1.4, -1.0);
    gl_Position = vec4(corner, 0.0, 1.0);
}
