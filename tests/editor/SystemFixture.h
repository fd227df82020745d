#pragma once

#include "EditorFixture.h"
#include "editor/system/BodyOutline.h"
#include "editor/system/CentralPages.h"
#include "editor/system/SystemPage.h"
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

    CentralPages& pages = child<CentralPages>(window);
    SystemVisit& visit = pages.visit();
    SystemView& view = pages.page().view();
    BodyOutline& outline = pages.page().outline();
};

} // namespace starwright
