#include "editor/exchange/ImageDialog.h"

#include "editor/controls/WholeNumberBox.h"
#include "editor/dialogs/FileChoosers.h"
#include "editor/dialogs/JobDialog.h"
#include "editor/shell/Theme.h"
#include "editor/shell/Workspace.h"
#include "render/Poster.h"

#include <QComboBox>
#include <QFileInfo>
#include <QLabel>

namespace starwright {

using namespace Qt::StringLiterals;

ImageDialog::ImageDialog(Workspace& workspace, QWidget* parent)
    : FormDialog(tr("Export Image"), tr("Export…"), parent)
    , m_workspace(workspace)
    , m_type(new QComboBox)
    , m_width(new WholeNumberBox)
    , m_height(new WholeNumberBox)
{
    m_type->addItem(tr("Poster (PNG)"), u"png"_s);
    m_type->addItem(tr("Poster (JPEG)"), u"jpg"_s);
    m_type->addItem(tr("Vector chart (SVG)"), u"svg"_s);
    m_type->addItem(tr("Vector chart (PDF)"), u"pdf"_s);
    for (QSpinBox* side : {m_width, m_height}) {
        side->setRange(16, Poster::maxSidePx);
        side->setSuffix(tr(" px"));
        side->setButtonSymbols(QAbstractSpinBox::NoButtons);
    }

    form().addRow(tr("Type"), m_type);
    form().addRow(tr("Size"), makeSizeList());
    form().addRow(tr("Width"), m_width);
    form().addRow(tr("Height"), m_height);
    form().addRow(makeLabel(LabelRole::Hint, tr("The image has the map's view, filter, colours and layers. A chart has "
                                                "the brightest stars as dots, and text that you can edit.")));
}

QComboBox* ImageDialog::makeSizeList()
{
    const Vec2 mapPx = m_workspace.navigator().camera().sizePx();
    const QSize mapSize = QSizeF(mapPx.x, mapPx.y).toSize();
    const QSize largest = mapSize.scaled(Poster::maxSidePx, Poster::maxSidePx, Qt::KeepAspectRatio);
    auto* list = new QComboBox;
    list->setObjectName("imageSize");
    list->setPlaceholderText(tr("Custom"));
    for (const auto& [name, size] : {std::pair(tr("As the map"), mapSize),
                                     {tr("Full HD"), {1920, 1080}},
                                     {tr("4K"), {3840, 2160}},
                                     {tr("8K"), {7680, 4320}},
                                     {tr("Largest"), largest}})
        list->addItem(tr("%1 (%L2 × %L3)").arg(name).arg(size.width()).arg(size.height()), size);

    // A typed width keeps the shape of the map.
    connect(m_width, &QSpinBox::valueChanged, this,
            [this, mapPx](int widthPx) { m_height->setValue(qRound(widthPx * mapPx.y / mapPx.x)); });
    const auto choose = [this, list](int index) {
        m_width->setValue(list->itemData(index).toSize().width());
        m_height->setValue(list->itemData(index).toSize().height());
        list->setCurrentIndex(index);
    };
    connect(list, &QComboBox::activated, this, choose);
    for (const QSpinBox* side : {m_width, m_height})
        connect(side, &QSpinBox::valueChanged, list, [list] { list->setCurrentIndex(-1); });
    choose(list->findData(QSize(3840, 2160)));
    return list;
}

bool ImageDialog::run()
{
    const Query query = m_workspace.filter().query().value();
    const QString extension = m_type->currentData().toString();
    const QString path = chooseFileToWrite(this, windowTitle(), u"%1 (*.%2)"_s.arg(extension.toUpper(), extension),
                                           suggestedName(m_workspace.document().path(), extension));
    if (path.isEmpty())
        return false;

    // The map's own scene may lag behind a large galaxy, and its minimap and pins are only for editing.
    const Galaxy galaxy = m_workspace.galaxy();
    const MapStyle style = m_workspace.scene().style().with(Layer::Minimap, false).with(Layer::Pins, false);
    const Viewpoint viewpoint = m_workspace.navigator().destination();
    const QSize sizePx(m_width->value(), m_height->value());
    OffscreenSurface surface;
    runJob(this, windowTitle(), [&](Progress& progress) {
        return attempt([&] {
            const auto matches =
                query.matchesEverything() ? std::nullopt : std::optional(query.matches(galaxy).value());
            const Poster poster{MapScene::of(galaxy, style, matches, progress).value(), viewpoint, sizePx};
            return writePoster(poster, path, surface, progress).value();
        });
    }).value();
    Q_EMIT m_workspace.reported({tr("Exported %1.").arg(QFileInfo(path).fileName())});
    return true;
}

} // namespace starwright
