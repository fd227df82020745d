#pragma once

#include "EditorFixture.h"
#include "editor/system/BodyOutline.h"
#include "editor/system/SystemPage.h"
#include "editor/system/SystemStage.h"
#include "generate/Systems.h"
#include "systemview/SystemView.h"

namespace starwright {

/// The editor's window, with the parts that show a system at hand.
struct SystemFixture : EditorFixture {
    using EditorFixture::EditorFixture;

    /// Double-clicks a `loneStar`.
    Row enterStar()
    {
        const Row star = loneStar();
        mouse(QTest::MouseDClick, pointOf(star));
        return star;
    }

    bool shows(Row star)
    {
        return view.isVisible() && !map.isVisible() && view.scene() && view.scene()->system == systemOf(galaxy(), star);
    }

    SystemStage& stage = child<SystemStage>(window);
    SystemVisit& visit = stage.visit();
    SystemView& view = stage.page().view();
    BodyOutline& outline = stage.page().outline();
};

} // namespace starwright
