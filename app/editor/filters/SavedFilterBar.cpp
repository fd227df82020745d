#include "editor/filters/SavedFilterBar.h"

#include "core/Text.h"
#include "editor/controls/ChoiceList.h"
#include "editor/controls/IconButton.h"
#include "editor/filters/FilterDialogs.h"
#include "editor/shell/Workspace.h"

#include <QHBoxLayout>
#include <QToolButton>

namespace starwright {

SavedFilterBar::SavedFilterBar(Workspace& workspace, QWidget* parent)
    : QWidget(parent)
    , m_workspace(workspace)
    , m_list(new ChoiceList)
{
    m_list->setObjectName("savedFilters");
    m_list->setAccessibleName(tr("Saved filters"));
    m_list->setToolTip(tr("Apply a saved filter. A query can use one as filter(\"Name\")."));
    m_list->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins({});
    row->setSpacing(1);
    row->addWidget(m_list, 1);
    m_save = addButton("filterSave", "save", tr("Save this filter in the galaxy, under a name"));
    m_rename = addButton("filterRename", "rename", tr("Rename this saved filter"));
    m_delete = addButton("filterDelete", "delete-star", tr("Delete this saved filter"));

    const auto chosen = [this] { return m_list->currentText().toStdString(); };
    connect(m_list, &QComboBox::activated, this, [this, chosen] {
        const std::string name = chosen();
        applySavedFilter(m_workspace, name);
        remember(name);
    });
    connect(m_save, &QToolButton::clicked, this, [this] {
        if (const std::string name = askToSaveFilter(m_workspace, this, m_list->currentText().toStdString());
            !name.empty())
            remember(name);
    });
    connect(m_rename, &QToolButton::clicked, this,
            [this, chosen] { remember(askToRenameFilter(m_workspace, this, chosen())); });
    connect(m_delete, &QToolButton::clicked, this, [this, chosen] { deleteSavedFilter(m_workspace, this, chosen()); });
    connect(&workspace.filter(), &Filter::changed, this, &SavedFilterBar::showFilters);
    showFilters();
}

QToolButton* SavedFilterBar::addButton(const char* id, const char* icon, const QString& help)
{
    QToolButton* button = makeIconButton(id, icon, help);
    layout()->addWidget(button);
    return button;
}

void SavedFilterBar::remember(std::string name)
{
    m_lastName = std::move(name);
    m_lastQuery = m_workspace.filter().text();
    showFilters();
}

void SavedFilterBar::showFilters()
{
    const Filter& filter = m_workspace.filter();
    const std::vector<SavedFilter>& saved = m_workspace.galaxy().chart().savedFilters;
    m_list->clear();
    m_list->setPlaceholderText(saved.empty() ? tr("No saved filters") : tr("Saved filters"));
    int current = -1;
    for (const SavedFilter& each : saved) {
        const bool isLast = each.name == m_lastName && filter.text() == m_lastQuery;
        if (isLast || (current < 0 && filter.text().trimmed() == toQString(each.query)))
            current = m_list->count();
        m_list->addItem(toQString(each.name));
    }
    m_list->setCurrentIndex(current);
    m_list->setEnabled(!saved.empty());
    m_save->setEnabled(filter.isActive() && filter.error().isEmpty());
    m_rename->setEnabled(current >= 0);
    m_delete->setEnabled(current >= 0);
}

} // namespace starwright
