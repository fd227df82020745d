#include "editor/shell/Theme.h"

#include "editor/preferences/Preferences.h"
#include "view/overlays/MapColors.h"

#include <QApplication>
#include <QFile>
#include <QLabel>
#include <QPainter>
#include <QProxyStyle>

namespace starwright {

using namespace Qt::StringLiterals;

namespace {

/// Fusion, with our own icons in Qt's message boxes and file dialog, and a focus ring that no neighbour covers.
class ThemeStyle : public QProxyStyle {
public:
    ThemeStyle()
        : QProxyStyle(u"Fusion"_s)
    {
    }

    QIcon standardIcon(StandardPixmap which, const QStyleOption* option, const QWidget* widget) const override
    {
        static const QHash<StandardPixmap, const char*> names{{SP_MessageBoxWarning, "warning"},
                                                              {SP_MessageBoxCritical, "warning"},
                                                              {SP_ArrowBack, "back"},
                                                              {SP_ArrowForward, "forward"},
                                                              {SP_FileDialogToParent, "up"},
                                                              {SP_FileDialogNewFolder, "new-folder"},
                                                              {SP_FileDialogListView, "grid"},
                                                              {SP_FileDialogDetailedView, "list"}};
        return names.contains(which) ? themeIcon(names[which]) : QProxyStyle::standardIcon(which, option, widget);
    }

    int styleHint(StyleHint hint, const QStyleOption* option, const QWidget* widget,
                  QStyleHintReturn* answer) const override
    {
        return hint == SH_FocusFrame_AboveWidget ? 1 : QProxyStyle::styleHint(hint, option, widget, answer);
    }
};

struct ThemeColor {
    QPalette::ColorRole role;
    QRgb dark;
    QRgb light;
};

QPalette paletteOf(Preferences::Theme theme)
{
    constexpr QRgb lightAccent = 0x1668c4;
    constexpr QRgb lightText = 0x1b2230;
    const std::initializer_list<ThemeColor> colors{{QPalette::Shadow, 0x080a10, 0xc3c9d6},
                                                   {QPalette::Dark, 0x080a10, 0xa9b1c2},
                                                   {QPalette::Base, 0x0e1119, 0xffffff},
                                                   {QPalette::Window, 0x161a24, 0xf1f3f7},
                                                   {QPalette::AlternateBase, 0x1c212e, 0xe6e9f0},
                                                   {QPalette::Button, 0x222837, 0xfafbfd},
                                                   {QPalette::Midlight, 0x283042, 0xdbe0ea},
                                                   {QPalette::Mid, 0x323b50, 0xc6cedd},
                                                   {QPalette::Light, 0x5a6682, 0x8590a6},
                                                   {QPalette::PlaceholderText, 0x7b869c, 0x69748a},
                                                   {QPalette::Highlight, mapColors::selection, lightAccent},
                                                   {QPalette::Link, mapColors::selection, lightAccent},
                                                   {QPalette::HighlightedText, 0x0b1220, 0xffffff},
                                                   {QPalette::BrightText, 0xffb86b, 0xa85400}, // Warnings.
                                                   {QPalette::WindowText, mapColors::text, lightText},
                                                   {QPalette::Text, mapColors::text, lightText},
                                                   {QPalette::ButtonText, mapColors::text, lightText}};
    const bool isLight = theme == Preferences::Theme::Light;
    QPalette palette;
    for (const auto& [role, dark, light] : colors)
        palette.setColor(role, isLight ? light : dark);
    for (const QPalette::ColorRole role : {QPalette::WindowText, QPalette::Text, QPalette::ButtonText})
        palette.setColor(QPalette::Disabled, role, isLight ? 0x98a1b3 : 0x667088);
    palette.setColor(QPalette::Disabled, QPalette::Light, Qt::transparent); // No embossing under disabled text.
    return palette;
}

/// The path of a resource in the colours that suit the palette. resources/LightTheme.cmake makes the light ones.
QString themedPath(const QString& name)
{
    const bool isLight = QApplication::palette().color(QPalette::Window).lightness() > 127;
    return (isLight ? u":/light/"_s : u":/"_s) + name;
}

} // namespace

void applyTheme(QApplication& application)
{
    QApplication::setStyle(new ThemeStyle);
    QApplication::setWindowIcon(QIcon(u":/icons/starwright.svg"_s));

    QFont font = QApplication::font();
    font.setFamilies({u"Inter"_s, font.family()});
    font.setPixelSize(13);
    QApplication::setFont(font);

    QApplication::setPalette(paletteOf(Preferences::load().theme));

    QFile sheet(themedPath(u"theme.qss"_s));
    if (sheet.open(QIODevice::ReadOnly))
        application.setStyleSheet(QString::fromUtf8(sheet.readAll()));
}

QIcon themeIcon(const char* name)
{
    QIcon icon(themedPath(u"icons/%1.svg"_s.arg(QLatin1StringView(name))));
    // The style would lighten a disabled icon, which on a dark ground makes it stand out.
    QPixmap faint = icon.pixmap(QSize(20, 20), qApp->devicePixelRatio());
    QPainter painter(&faint);
    painter.setCompositionMode(QPainter::CompositionMode_DestinationIn);
    painter.fillRect(faint.rect(), QColor(0, 0, 0, 80));
    painter.end();
    icon.addPixmap(faint, QIcon::Disabled);
    return icon;
}

void markRefused(QWidget& control, bool isRefused)
{
    if (control.property("refused").toBool() == isRefused)
        return;
    control.setProperty("refused", isRefused);
    control.style()->polish(&control);
    control.update();
}

QLabel* makeLabel(LabelRole role, const QString& text, QWidget* parent)
{
    auto* label = new QLabel(parent);
    label->setTextFormat(Qt::PlainText);
    label->setText(text);
    setRole(*label, role);
    return label;
}

void setRole(QLabel& label, LabelRole role)
{
    label.setWordWrap(role == LabelRole::Hint || role == LabelRole::Problem);
    label.setProperty("role", QStringList{{}, u"caption"_s, u"hint"_s, u"strong"_s, u"problem"_s}[int(role)]);
}

} // namespace starwright
