starwright_module(systemview
    SOURCES
        Annotations.cpp
        BodyShapes.cpp
        BodyTips.cpp
        CameraRig.cpp
        Figure.cpp
        LabelSheet.cpp
        Labels.cpp
        ShapeLayer.cpp
        OrbitHandle.cpp
        OrbitShapes.cpp
        Orrery.cpp
        RadialScale.cpp
        ReadableLayout.cpp
        SceneRenderer.cpp
        SceneWindow.cpp
        StageControls.cpp
        Staging.cpp
        SystemScene.cpp
        SystemStage.cpp
        SystemView.cpp
    PUBLIC sw::model sw::view Qt6::Widgets
    PRIVATE Qt6::3DCore Qt6::3DRender)

qt_add_resources(sw_systemview systemview_shaders
    PREFIX /systemview
    FILES
        shaders/common.glsl
        shaders/band.frag shaders/band.vert
        shaders/belt.frag shaders/belt.vert
        shaders/body.frag shaders/body.vert
        shaders/glow.frag shaders/glow.vert
        shaders/label.frag shaders/label.vert
        shaders/mark.frag shaders/mark.vert
        shaders/orbit.frag shaders/orbit.vert
        shaders/sky.frag shaders/sky.vert)
