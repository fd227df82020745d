starwright_module(render
    SOURCES
        HazePainter.cpp
        LightPicture.cpp
        MapRenderer.cpp
        Offscreen.cpp
        OpenGl.cpp
        OverlayRenderer.cpp
        Poster.cpp
        StampAtlas.cpp
        StarPainter.cpp
        ToneMapper.cpp
        VectorChart.cpp
        WashPainter.cpp
    PUBLIC sw::view
    PRIVATE Qt6::OpenGL Qt6::Svg)

set(shaders fullscreen.vert overlay.frag overlay.vert tonemap.frag)
list(TRANSFORM shaders PREPEND ${PROJECT_SOURCE_DIR}/resources/shaders/)
qt_add_resources(sw_render map_shaders BASE ${PROJECT_SOURCE_DIR}/resources PREFIX / FILES ${shaders})
