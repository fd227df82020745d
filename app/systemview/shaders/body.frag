in vec2 offset;
flat in float radiusPx;
flat in vec2 depths;
flat in int surface;
flat in vec2 variety;
flat in float life;
flat in float warmth;
flat in mat3 toGround;
flat in mat2x3 toLights;
flat in mat2x3 lights;

out vec4 color;

// Colours are linear.
struct Ground {
    vec3 albedo;
    vec3 glow;
    vec3 air;
    float gloss;
    float relief;
};

// Smooth noise about 0 in w, with its slope.
vec4 noise(vec3 point)
{
    vec3 within = fract(point);
    vec3 share = within * within * (3.0 - 2.0 * within);
    uvec4 keys = keyOf(ivec3(floor(point))) + uvec4(0u, primes.x, primes.y, primes.x + primes.y);
    vec4 low = scrambled(keys);
    vec4 rise = scrambled(keys + primes.z) - low;
    vec4 face = low + rise * share.z;
    vec2 edge = mix(face.xy, face.zw, share.y);
    vec2 edgeRise = mix(rise.xy, rise.zw, share.y);
    vec3 slope = vec3(edge.y - edge.x, mix(face.z - face.x, face.w - face.y, share.x), mix(edgeRise.x, edgeRise.y, share.x));
    return vec4(slope * 6.0 * within * (1.0 - within), mix(edge.x, edge.y, share.x) - 0.5);
}

// Noise about 0.5 with ever finer detail, down to a few pixels. Each octave is turned, which hides the lattice.
vec4 terrain(vec3 point, float frequency, int octaves)
{
    const mat3 twist = mat3(0.0, 0.8, 0.6, -0.8, 0.36, -0.48, -0.6, -0.48, 0.64);
    vec4 sum = vec4(0.0, 0.0, 0.0, 0.5);
    float weight = 0.55;
    for (int octave = 0; octave < octaves && frequency < 0.6 * radiusPx + 2.0; ++octave) {
        point = twist * point;
        vec4 layer = noise(point * frequency + 40.0 * variety.xyx + 7.3);
        sum = vec4(twist * sum.xyz + layer.xyz * sqrt(weight), sum.w + layer.w * weight);
        frequency *= 2.2;
        weight *= 0.55;
    }
    return sum;
}

// The slope of bowls with raised rims, and in w how dark their floors are.
vec4 craters(vec3 point, int sizes)
{
    vec4 sum = vec4(0.0);
    float frequency = 2.3;
    for (int size = 0; size < sizes && frequency < 0.15 * radiusPx; ++size) {
        vec3 place = point * frequency + 20.0 * variety.yxy;
        vec4 luck = scrambled(keyOf(ivec3(floor(place))) * uvec4(1u, 3u, 5u, 7u));
        vec3 away = (fract(place) - 0.38 - 0.24 * luck.xyz) / (0.12 + 0.17 * luck.w);
        float radii = length(away);
        float wall = smoothstep(0.4, 0.85, radii) - 1.35 * smoothstep(0.85, 1.0, radii) + 0.35 * smoothstep(1.0, 1.3, radii);
        sum += vec4(away * wall, 1.0 - smoothstep(0.6, 0.95, radii));
        frequency *= 2.1;
    }
    return sum;
}

Ground giantAt(vec3 point, float land, float detail)
{
    // A storm pushes the bands aside.
    vec3 fromStorm = (point - vec3(0.0, 0.94, -0.34)) * vec3(4.5, 2.0, 9.0);
    float storm = 1.0 - smoothstep(0.3, 1.1, length(fromStorm) + 0.6 * (detail - 0.5));
    float latitude = point.z + 0.07 * (land - 0.5) + 0.075 * (detail - 0.5) + 3.0 + 9.0 * variety.y;
    float fine = smoothstep(20.0, 70.0, radiusPx) * (ripple(latitude * 47.0, 3) - 0.5);
    float bands = 0.6 * ripple(latitude * 7.0, 1) + 0.4 * ripple(latitude * 17.0, 2) + 0.22 * fine;
    float polar = smoothstep(0.65, 1.0, abs(point.z));
    if (surface == iceGiant) {
        vec3 deep = mix(vec3(0.04, 0.14, 0.62), vec3(0.1, 0.42, 0.52), variety.x);
        vec3 albedo = deep * (1.0 - 0.4 * storm) + vec3(0.16, 0.23, 0.2) * smoothstep(0.15, 0.95, bands + 0.3 * polar);
        return Ground(albedo + 0.4 * smoothstep(0.7, 0.85, detail), vec3(0.0), deep * 0.7, 0.0, 0.0);
    }
    vec3 dark = mix(vec3(0.36, 0.14, 0.06), vec3(0.5, 0.33, 0.14), variety.x);
    vec3 albedo = mix(dark, vec3(0.84, 0.73, 0.56), smoothstep(0.22, 0.7, bands));
    albedo = mix(mix(albedo, vec3(0.3, 0.26, 0.22), 0.7 * polar), vec3(0.55, 0.17, 0.06), storm * (1.0 - variety.x));
    return Ground(albedo, vec3(0.0), dark * 0.45, 0.0, 0.0);
}

// The colour of bare ground: one of three minerals, paler and bluer in the cold, darker and yellower in the heat.
vec3 mineral(vec3 first, vec3 second, vec3 third)
{
    vec3 own = mix(mix(first, second, smoothstep(0.2, 0.45, variety.x)), third, smoothstep(0.55, 0.8, variety.x));
    vec3 frosted = mix(own, vec3(0.5, 0.62, 0.8), 0.6 * (1.0 - smoothstep(0.0, 0.35, warmth)));
    return frosted * mix(vec3(1.0), vec3(0.75, 0.68, 0.45), smoothstep(0.6, 1.0, warmth)) * (0.7 + 0.5 * variety.y);
}

// `point` is on the unit sphere, with z toward the pole; `land` and `detail` are unrelated terrains.
Ground groundAt(vec3 point, float land, float detail)
{
    const vec3 none = vec3(0.0);
    float polar = abs(point.z) + 0.4 * (land - 0.5);
    float cracks = 1.0 - smoothstep(0.0, 0.016 + 0.5 / radiusPx, abs(detail - 0.5));
    if (surface == lava) {
        float molten = max(0.8 * cracks, 1.0 - smoothstep(0.27, 0.4, land));
        vec3 heat = mix(vec3(0.6, 0.025, 0.0), vec3(1.3, 0.33, 0.02), molten * molten * (0.4 + detail));
        return Ground(vec3(0.14, 0.1, 0.09) * land, heat * molten, vec3(0.4, 0.06, 0.01), 0.0, 1.0);
    }
    if (surface == desert) {
        vec3 sand = mineral(vec3(0.74, 0.7, 0.54), vec3(0.66, 0.47, 0.16), vec3(0.56, 0.19, 0.1));
        vec3 albedo = mix(sand * vec3(0.42, 0.36, 0.4), sand, smoothstep(0.3, 0.56, land)) * (0.6 + 0.8 * detail);
        return Ground(mix(albedo, vec3(0.85), 0.8 * smoothstep(0.96, 1.0, polar)), none, sand * 0.35, 0.0, 0.6);
    }
    if (surface == ocean) {
        float shore = 0.51 + 0.06 * variety.x + 0.1 * (1.0 - life);
        float dry = smoothstep(shore, shore + 0.003 + 0.3 / radiusPx, land);
        vec3 sea = mix(vec3(0.005, 0.04, 0.2), vec3(0.015, 0.2, 0.38), smoothstep(shore - 0.06, shore + 0.01, land));
        vec3 soil = mix(vec3(0.04, 0.18, 0.035), vec3(0.42, 0.32, 0.15),
                        max(smoothstep(shore + 0.03, shore + 0.2, land), 0.8 * (1.0 - life)));
        float white = max(smoothstep(0.92, 0.94, polar), 0.92 * smoothstep(0.53, 0.72, detail));
        return Ground(mix(mix(sea, soil, dry), vec3(0.85), white), none, vec3(0.13, 0.38, 1.0), 1.0 - max(dry, white),
                      0.7 * dry * (1.0 - white));
    }
    if (surface == ice) {
        vec3 albedo = mix(vec3(0.36, 0.5, 0.62), vec3(0.78, 0.83, 0.88), smoothstep(0.3, 0.6, land));
        vec3 crack = mix(vec3(0.15, 0.3, 0.46), vec3(0.4, 0.25, 0.16), step(0.6, variety.x));
        return Ground(mix(albedo, crack, 0.5 * cracks), none, vec3(0.04, 0.07, 0.11), 0.25, 0.4);
    }
    if (surface == gasGiant || surface == iceGiant)
        return giantAt(point, land, detail);
    vec3 stone = mineral(vec3(0.27, 0.32, 0.4), vec3(0.42, 0.43, 0.38), vec3(0.44, 0.3, 0.25));
    return Ground(stone * mix(0.45, 1.0, smoothstep(0.38, 0.52, land)) * (0.55 + 0.9 * detail), none, none, 0.0, 0.7);
}

vec3 photosphere(float facing, float land, float granules)
{
    // White-hot in the middle, and the star's own colour toward the limb. From close by it has spots.
    float isClose = smoothstep(25.0, 110.0, radiusPx);
    float heat = facing * (0.45 + 1.1 * granules) * (1.0 - 0.35 * isClose);
    float spots = 1.0 - 0.8 * isClose * smoothstep(0.79, 0.85, land);
    return 1.0 - exp(-spots * (lights[0] * lights[0] * (1.5 + 2.6 * heat) + 0.9 * heat * heat * heat));
}

vec3 lit(Ground ground, vec3 normal, vec3 bumpy, out vec3 air)
{
    // A mere dot is lit all over, or its night side would lose it against the sky.
    float fill = 1.0 - smoothstep(2.0, 7.0, radiusPx / pixelRatio);
    vec3 sum = ground.albedo * vec3(0.012, 0.015, 0.026) + (0.5 * ground.albedo + 0.12) * fill + ground.glow;
    air = vec3(0.0);
    for (int index = 0; index < 2; ++index) {
        float facing = dot(normal, toLights[index]);
        float day = smoothstep(-0.08, 0.3, facing) * max(0.08 + dot(bumpy, toLights[index]), 0.0);
        float shine = max(dot(normal, normalize(toLights[index] + vec3(0.0, 0.0, 1.001))), 0.0);
        float glint = ground.gloss * 0.3 * pow(shine, 70.0);
        sum += lights[index] * 1.15 * day * (ground.albedo + glint);
        air += lights[index] * ground.air * smoothstep(-0.35, 0.6, facing);
    }
    float grazing = 1.0 - normal.z;
    return sum + air * grazing * grazing * grazing;
}

void main()
{
    float radii = length(offset);
    float coverage = clamp((1.0 - radii) * radiusPx + 0.5, 0.0, 1.0);
    vec3 normal = normalize(vec3(offset, sqrt(max(1.0 - radii * radii, 0.0))));
    vec3 point = toGround * normal;
    gl_FragDepth = coverage > 0.0 ? bufferDepth(max(depths.x - depths.y * normal.z, nearDepth)) : farthest;

    // Off the disc, no octave is worked out. Clouds and bands are drawn out along the equator, and swirl with the land.
    int isOn = int(coverage > 0.0);
    bool isWindy = surface == ocean || surface >= gasGiant;
    vec4 land = terrain(point, surface == star ? 4.0 : 1.7, isOn * (surface == star || surface >= gasGiant ? 3 : 6));
    vec3 blown = point * vec3(1.0, 1.0, isWindy ? 2.2 : 1.0) + (isWindy ? 0.25 * (land.w - 0.5) : 0.0);
    float detail = terrain(blown.yzx, surface == star ? 22.0 : 2.9, isOn * (surface == star ? 2 : 5)).w;
    vec4 pits = craters(point, isOn * (surface == rocky ? 4 : surface == desert || surface == ice ? 2 : 0));

    Ground ground = groundAt(point, land.w, detail);
    ground.albedo *= 1.0 - 0.12 * pits.w;
    vec3 slope = (0.16 * land.xyz + 0.55 * pits.xyz) * toGround * ground.relief;
    vec3 air;
    vec3 shade = lit(ground, normal, normalize(normal - slope + normal * dot(slope, normal)), air);
    if (surface == star)
        shade = photosphere(normal.z, land.w, detail);

    float thinning = clamp((1.07 - radii) / 0.07, 0.0, 1.0);
    vec3 halo = sqrt(air) * 0.7 * thinning * thinning * thinning;
    color = mix(vec4(halo, 0.0), vec4(toSrgb(shade), 1.0), coverage);
}
