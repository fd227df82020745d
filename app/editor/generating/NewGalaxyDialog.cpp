#include "editor/generating/NewGalaxyDialog.h"

#include "editor/generating/GalaxyPreview.h"
#include "editor/generating/ParameterEditor.h"
#include "editor/shell/Theme.h"

#include <QComboBox>
#include <QDialogButtonBox>
#include <QFormLayout>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>
#include <QRandomGenerator>
#include <QRegularExpressionValidator>
#include <QToolButton>

namespace starwright {

NewGalaxyDialog::NewGalaxyDialog(QWidget* parent)
    : QDialog(parent)
    , m_form(new QFormLayout)
    , m_seed(new QLineEdit(QString::number(m_recipe.seed)))
    , m_caption(makeLabel(LabelRole::Hint))
    , m_preview(new GalaxyPreview)
{
    setWindowTitle(tr("New Galaxy"));
    auto* shapes = new QComboBox;
    shapes->setObjectName("preset");
    for (const Preset& preset : presets())
        shapes->addItem(preset.label);
    connect(shapes, &QComboBox::activated, this, &NewGalaxyDialog::choosePreset);
    m_form->addRow(tr("Shape"), shapes);
    m_form->addRow(tr("Seed"), makeSeedRow());
    for (const RecipeParameter& parameter : recipeParameters()) {
        auto* editor = m_editors.emplace_back(new ParameterEditor(parameter));
        m_form->addRow(parameter.label, editor);
        m_form->labelForField(editor)->setToolTip(parameter.help);
        connect(editor, &ParameterEditor::edited, this, [this, &parameter](double value) {
            m_recipe.*parameter.value = value;
            preview();
        });
    }

    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
    buttons->addButton(tr("Generate"), QDialogButtonBox::AcceptRole)->setDefault(true);
    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);

    m_preview->setMinimumSize(600, 520);
    m_form->setHorizontalSpacing(14);
    m_form->setVerticalSpacing(8);
    auto* layout = new QGridLayout(this);
    layout->setContentsMargins(16, 16, 16, 14);
    layout->setHorizontalSpacing(18);
    layout->setVerticalSpacing(12);
    layout->addWidget(m_preview, 0, 0);
    layout->addLayout(m_form, 0, 1);
    layout->addWidget(m_caption, 1, 0);
    layout->addWidget(buttons, 1, 1);
    layout->setColumnStretch(0, 1);
    layout->setRowStretch(0, 1);
    choosePreset(0);
}

QWidget* NewGalaxyDialog::makeSeedRow()
{
    m_seed->setObjectName("seed");
    m_seed->setToolTip(tr("The same seed and settings always give the same galaxy."));
    m_seed->setValidator(new QRegularExpressionValidator(QRegularExpression(QStringLiteral("[0-9]{0,19}")), this));
    connect(m_seed, &QLineEdit::textChanged, this, [this](const QString& text) {
        m_recipe.seed = text.toULongLong();
        preview();
    });
    auto* roll = new QToolButton;
    roll->setIcon(themeIcon("dice"));
    roll->setToolTip(tr("Try another seed"));
    roll->setAccessibleName(roll->toolTip());
    connect(roll, &QToolButton::clicked, this,
            [this] { m_seed->setText(QString::number(QRandomGenerator::global()->bounded(1'000'000))); });

    auto* row = new QWidget;
    auto* layout = new QHBoxLayout(row);
    layout->setContentsMargins({});
    layout->addWidget(m_seed);
    layout->addWidget(roll);
    row->setFocusProxy(m_seed);
    return row;
}

void NewGalaxyDialog::choosePreset(int index)
{
    m_recipe = presets()[index].recipe;
    m_recipe.seed = m_seed->text().toULongLong();
    for (std::size_t row = 0; row < m_editors.size(); ++row) {
        const RecipeParameter& parameter = recipeParameters()[row];
        m_editors[row]->setValue(m_recipe.*parameter.value);
        m_form->setRowVisible(m_editors[row], parameter.appliesTo(m_recipe.shape));
    }
    preview();
}

void NewGalaxyDialog::preview()
{
    m_preview->setRecipe(m_recipe);
    m_caption->setText(
        m_recipe.stars > GalaxyPreview::maxStars
            ? tr("The preview shows the first %L1 stars. Drag to turn it.").arg(qint64(GalaxyPreview::maxStars))
            : tr("Drag the preview to turn it."));
}

} // namespace starwright
