#include "editor/shell/Application.h"

#include "core/Translations.h"
#include "editor/access/KeyboardAccess.h"
#include "editor/preferences/Preferences.h"
#include "editor/shell/OptionHider.h"
#include "editor/shell/Theme.h"
#include "render/OpenGl.h"

#include <csignal>

namespace starwright {

std::unique_ptr<QApplication> makeEditorApplication(int& argc, char** argv)
{
#ifdef SIGXFSZ
    std::signal(SIGXFSZ, SIG_IGN); // A limit on file size then fails a save, and does not end the editor.
#endif
    fallBackWithoutDisplay();
    QSurfaceFormat::setDefaultFormat(mapSurfaceFormat());

    QApplication::setOrganizationName(QStringLiteral("Starwright"));
    QApplication::setApplicationName(QStringLiteral("Starwright"));
    auto application = std::make_unique<QApplication>(argc, argv);
    const Preferences preferences = Preferences::load();
    setShownUnit(preferences.unit);
    setLabelDensity(preferences.labelDensity);
    installTranslations(preferences.language);
    QApplication::installTranslator(new OptionHider(application.get()));
    applyTheme(*application);
    new KeyboardAccess(*application);
    return application;
}

} // namespace starwright
