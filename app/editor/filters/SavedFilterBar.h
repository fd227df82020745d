#pragma once

#include <QWidget>

class QToolButton;

namespace starwright {

class ChoiceList;
class Workspace;

/// The list of saved filters, with buttons to save, rename and delete. Choosing one applies it, and the list shows its
/// name for as long as the filter stays the same.
class SavedFilterBar : public QWidget {
    Q_OBJECT

public:
    explicit SavedFilterBar(Workspace& workspace, QWidget* parent = nullptr);

private:
    QToolButton* addButton(const char* id, const char* icon, const QString& help);
    void remember(std::string name);
    void showFilters();

    Workspace& m_workspace;
    ChoiceList* m_list;
    QToolButton* m_save = nullptr;
    QToolButton* m_rename = nullptr;
    QToolButton* m_delete = nullptr;
    std::string m_lastName; ///< Of the filter that was last applied or saved.
    QString m_lastQuery;    ///< Its query as it was shown, with stars' names where the chart has ids.
};

} // namespace starwright
