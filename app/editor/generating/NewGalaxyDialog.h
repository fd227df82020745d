#pragma once

#include "generate/Recipe.h"

#include <QDialog>

class QFormLayout;
class QLabel;

namespace starwright {

class GalaxyPreview;
class ParameterEditor;
class SeedBox;

/// Edits a recipe beside a live picture of its galaxy. The controls follow from `recipeParameters`.
class NewGalaxyDialog : public QDialog {
    Q_OBJECT

public:
    explicit NewGalaxyDialog(QWidget* parent);

    const Recipe& recipe() const { return m_recipe; }

private:
    void choosePreset(int index);
    void preview();

    Recipe m_recipe;
    QFormLayout* m_form;
    SeedBox* m_seed;
    QLabel* m_caption;
    GalaxyPreview* m_preview;
    std::vector<ParameterEditor*> m_editors;
};

} // namespace starwright
