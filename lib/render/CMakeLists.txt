starwright_module(render
    SOURCES
        CubeMap.cpp
        HazePainter.cpp
        LanePainter.cpp
        LightPicture.cpp
        MapRenderer.cpp
        Offscreen.cpp
        OpenGl.cpp
        OverlayRenderer.cpp
        Poster.cpp
        Sky.cpp
        SkyHaze.cpp
        SkyStars.cpp
        Skybox.cpp
        StampAtlas.cpp
        StarPainter.cpp
        StreakPainter.cpp
        Tone.cpp
        ToneMapper.cpp
        VectorChart.cpp
        WashPainter.cpp
    PUBLIC sw::view
    PRIVATE Qt6::OpenGL Qt6::Svg)
target_include_directories(sw_render PRIVATE ${PROJECT_SOURCE_DIR}/resources)

set(shaders fullscreen.vert overlay.frag overlay.vert tone.glsl tonemap.frag)
list(TRANSFORM shaders PREPEND ${PROJECT_SOURCE_DIR}/resources/shaders/)
qt_add_resources(sw_render map_shaders BASE ${PROJECT_SOURCE_DIR}/resources PREFIX / FILES ${shaders})
