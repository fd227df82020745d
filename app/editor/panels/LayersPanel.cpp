#include "editor/panels/LayersPanel.h"

#include "core/Text.h"
#include "editor/controls/ChoiceList.h"
#include "editor/shell/Theme.h"
#include "editor/shell/Workspace.h"
#include "model/NumberTexts.h"
#include "view/Moves.h"

#include <QCheckBox>
#include <QFormLayout>
#include <QLabel>
#include <QSlider>

namespace starwright {
namespace {

constexpr double stepsPerStop = 4;

/// Adds a slider, with its value in words beside it.
QSlider* addSlider(QFormLayout* form, const QString& label, int min, int max,
                   const std::function<QString(int)>& describe)
{
    auto* slider = new QSlider(Qt::Horizontal);
    slider->setRange(min, max);
    slider->setAccessibleName(label);
    QLabel* value = makeLabel(LabelRole::Caption, describe(slider->value()));
    value->setFixedWidth(40);
    value->setAlignment(Qt::AlignRight | Qt::AlignVCenter);
    QObject::connect(slider, &QSlider::valueChanged, value,
                     [value, describe](int steps) { value->setText(describe(steps)); });
    auto* row = new QHBoxLayout;
    row->setSpacing(2);
    row->addWidget(slider);
    row->addWidget(value);
    form->addRow(label, row);
    return slider;
}

/// Fields that sort stars into telling groups come before those, such as the name, that differ for every star.
QList<Field> colorableFields(const FieldTable& fields)
{
    using enum Field;
    QList<Field> ordered{Field::Faction, Tags};
    for (auto index = std::size_t(FirstCustom); index < fields.size(); ++index)
        ordered.append(Field(index));
    ordered += {Station, Class, Habitable, Planets, Stations, Magnitude, Mass, Z, Pinned, Locked, Quadrant, Sector};
    for (const FieldInfo& info : fields) {
        if (info.visibility != FieldVisibility::Internal && !ordered.contains(info.field))
            ordered.append(info.field);
    }
    return ordered;
}

} // namespace

LayersPanel::LayersPanel(Workspace& workspace, QWidget* parent)
    : QWidget(parent)
    , m_workspace(workspace)
    , m_scene(workspace.scene())
    , m_colorBy(new ChoiceList)
    , m_palette(new ChoiceList)
{
    auto* form = new QFormLayout(this);
    form->setContentsMargins(10, 10, 10, 8);
    form->setVerticalSpacing(9);
    addColorRows(form);
    addExposureRow(form);
    addLensRow(form, workspace.navigator());
    form->addRow(makeLayerBoxes());

    connect(&m_scene, &LiveScene::styleChanged, this, &LayersPanel::showColoring);
    connect(&workspace.document(), &Document::replaced, this, &LayersPanel::showColoring);
    connect(&workspace.document(), &Document::changed, this, &LayersPanel::showColoring);
    showColoring();
}

QLayout* LayersPanel::makeLayerBoxes()
{
    auto* layout = new QGridLayout;
    layout->setVerticalSpacing(6);
    const int rows = int(mapLayers().size() + 1) / 2;
    for (const LayerInfo& info : mapLayers()) {
        auto* box = new QCheckBox(info.label);
        box->setObjectName(QStringLiteral("show_") + toQString(info.id));
        box->setToolTip(info.help);
        const auto follow = [this, box, &info] { box->setChecked(m_scene.style().shows(info.layer)); };
        connect(&m_scene, &LiveScene::styleChanged, box, follow);
        follow();
        connect(box, &QCheckBox::clicked, this,
                [this, &info](bool isOn) { m_scene.setStyle(m_scene.style().with(info.layer, isOn)); });
        layout->addWidget(box, layout->count() % rows, layout->count() / rows);
    }
    return layout;
}

void LayersPanel::addColorRows(QFormLayout* form)
{
    m_colorBy->setObjectName("colorBy");
    m_colorBy->setMaxVisibleItems(24);
    m_colorBy->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    m_palette->setToolTip(tr("The colours for a number. Each can be read with colour blindness."));
    for (const PaletteInfo& info : palettes())
        m_palette->addItem(info.label);
    form->addRow(tr("Colour by"), m_colorBy);
    form->addRow(tr("Palette"), m_palette);

    for (const QComboBox* list : {m_colorBy, m_palette}) {
        connect(list, &QComboBox::currentIndexChanged, this, [this] {
            MapStyle style = m_scene.style();
            style.colorField =
                m_colorBy->currentIndex() == 0 ? std::nullopt : std::optional(Field(m_colorBy->currentData().toInt()));
            style.palette = palettes()[m_palette->currentIndex()].palette;
            m_scene.setStyle(style);
        });
    }
}

void LayersPanel::showColoring()
{
    const FieldTable& fields = m_workspace.galaxy().fields();
    const QSignalBlocker quiet(m_colorBy);
    if (!m_listedFields || &*m_listedFields->begin() != &*fields.begin()) {
        m_listedFields = fields;
        m_colorBy->clear();
        m_colorBy->addItem(tr("Temperature"));
        for (const Field field : colorableFields(fields))
            m_colorBy->addItem(fields[field].label, int(field));
    }
    const std::optional<Field> field = m_scene.style().colorField;
    m_colorBy->setCurrentIndex(field ? m_colorBy->findData(int(*field)) : 0);
    m_palette->setEnabled(field && (fields[*field].isNumeric() || holdsNumberTexts(m_workspace.galaxy(), *field)));
}

void LayersPanel::addExposureRow(QFormLayout* form)
{
    const int most = int(MapStyle::maxExposureStops * stepsPerStop);
    QSlider* slider = addSlider(form, tr("Exposure"), -most, most, [](int steps) {
        return steps == 0 ? tr("auto")
                          : (steps > 0 ? QStringLiteral("+%L1") : QStringLiteral("%L1")).arg(steps / stepsPerStop);
    });
    slider->setObjectName("exposure");
    slider->setPageStep(int(stepsPerStop));
    slider->setToolTip(tr("Brighter or darker than the automatic exposure, in stops"));
    connect(slider, &QSlider::valueChanged, this, [this](int steps) {
        MapStyle style = m_scene.style();
        style.exposureStops = steps / stepsPerStop;
        m_scene.setStyle(style);
    });
}

void LayersPanel::addLensRow(QFormLayout* form, Navigator& navigator)
{
    QSlider* slider = addSlider(form, tr("Lens"), 0, int(maxLensDeg),
                                [](int degrees) { return degrees == 0 ? tr("flat") : tr("%1°").arg(degrees); });
    slider->setObjectName("lens");
    slider->setValue(qRound(navigator.viewpoint().lensDeg));
    slider->setToolTip(tr("Moves the eye back from a wide perspective to a flat, orthographic view"));
    connect(&navigator, &Navigator::moved, slider,
            [&navigator, slider] { slider->setValue(qRound(navigator.viewpoint().lensDeg)); });
    connect(slider, &QSlider::valueChanged, this, [&navigator](int degrees) {
        Viewpoint view = navigator.viewpoint();
        if (qRound(std::exchange(view.lensDeg, degrees)) != degrees)
            navigator.moveTo(view);
    });
}

} // namespace starwright
