#pragma once

#include "model/ShownUnit.h"
#include "view/overlays/LabelDensity.h"

namespace starwright {

/// How the user likes the editor, from one run to the next. None of it is part of a galaxy.
struct Preferences {
    enum class Theme { Dark, Light };

    ShownUnit unit = ShownUnit::LightYear;
    Theme theme = Theme::Dark;
    QString language{}; ///< One of `builtInLanguages`, or empty for the system's.
    LabelDensity labelDensity = LabelDensity::Normal;

    /// A setting that is missing, or that makes no sense, has its default.
    static Preferences load();
    void save() const;
};

} // namespace starwright
