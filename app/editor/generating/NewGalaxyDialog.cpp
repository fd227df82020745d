#include "editor/generating/NewGalaxyDialog.h"

#include "editor/controls/SeedBox.h"
#include "editor/generating/GalaxyPreview.h"
#include "editor/generating/ParameterEditor.h"
#include "editor/shell/Theme.h"

#include <QComboBox>
#include <QDialogButtonBox>
#include <QFormLayout>
#include <QLabel>
#include <QPushButton>

namespace starwright {

NewGalaxyDialog::NewGalaxyDialog(QWidget* parent)
    : QDialog(parent)
    , m_form(new QFormLayout)
    , m_seed(new SeedBox)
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
    m_form->addRow(tr("Seed"), m_seed);
    connect(m_seed, &SeedBox::changed, this, &NewGalaxyDialog::preview);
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

void NewGalaxyDialog::choosePreset(int index)
{
    m_recipe = presets()[index].recipe;
    for (std::size_t row = 0; row < m_editors.size(); ++row) {
        const RecipeParameter& parameter = recipeParameters()[row];
        m_editors[row]->setValue(m_recipe.*parameter.value);
        m_form->setRowVisible(m_editors[row], parameter.appliesTo(m_recipe.shape));
    }
    preview();
}

void NewGalaxyDialog::preview()
{
    m_recipe.seed = m_seed->seed();
    m_preview->setRecipe(m_recipe);
    m_caption->setText(
        m_recipe.stars > GalaxyPreview::maxStars
            ? tr("The preview shows the first %L1 stars. Drag to turn it.").arg(qint64(GalaxyPreview::maxStars))
            : tr("Drag the preview to turn it."));
}

} // namespace starwright
