#include "editor/fields/FieldListDialog.h"

#include "core/Text.h"
#include "editor/access/KeyOverride.h"
#include "editor/dialogs/Messages.h"
#include "editor/dialogs/Operations.h"
#include "editor/fields/FieldDialog.h"
#include "editor/shell/Theme.h"
#include "editor/shell/Workspace.h"
#include "model/FieldRules.h"
#include "ops/stars/Fields.h"
#include "view/wording/FieldWording.h"

#include <QBoxLayout>
#include <QLabel>
#include <QPushButton>
#include <QTreeWidget>

namespace starwright {

FieldListDialog::FieldListDialog(Workspace& workspace, QWidget* parent)
    : QDialog(parent)
    , m_workspace(workspace)
    , m_list(new QTreeWidget)
    , m_emptyState(makeLabel(
          LabelRole::Hint, tr("Give every star a field of your own, such as its security, its economy or a quest "
                              "giver. It works at once in Star Properties, the table, filters, colours and exports.")))
    , m_change(new QPushButton(tr("&Change…")))
    , m_remove(new QPushButton(tr("&Remove…")))
{
    setWindowTitle(tr("Fields"));
    m_list->setHeaderLabels({tr("Name"), tr("Type"), tr("Details")});
    m_list->setRootIsDecorated(false);
    m_list->setColumnWidth(0, 160);
    m_list->setColumnWidth(1, 90);
    m_emptyState->setAlignment(Qt::AlignCenter);
    m_emptyState->setContentsMargins(40, 0, 40, 0);

    auto* addButton = new QPushButton(tr("&Add…"));
    auto* close = new QPushButton(tr("Close"));
    auto* buttons = new QHBoxLayout;
    buttons->setSpacing(6);
    for (QPushButton* button : {addButton, m_change, m_remove})
        buttons->addWidget(button);
    buttons->addStretch();
    buttons->addWidget(close);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(16, 16, 16, 14);
    layout->setSpacing(12);
    layout->addWidget(m_list, 1);
    layout->addWidget(m_emptyState, 1);
    layout->addLayout(buttons);
    resize(600, 320);

    connect(addButton, &QPushButton::clicked, this, &FieldListDialog::add);
    connect(m_change, &QPushButton::clicked, this, &FieldListDialog::change);
    connect(m_list, &QTreeWidget::itemDoubleClicked, this, &FieldListDialog::change, Qt::QueuedConnection);
    connect(m_remove, &QPushButton::clicked, this, &FieldListDialog::remove);
    new KeyOverride(m_list, {Qt::Key_Return, Qt::Key_Enter}, [this] { change(); });
    new KeyOverride(m_list, {Qt::Key_Delete}, [this] { remove(); });
    connect(close, &QPushButton::clicked, this, &QDialog::accept);
    showFields(0);
}

void FieldListDialog::showFields(int current)
{
    const std::vector<CustomField>& fields = m_workspace.galaxy().chart().customFields;
    m_list->clear();
    for (const CustomField& field : fields) {
        m_list->addTopLevelItem(
            new QTreeWidgetItem({toQString(field.name), describeFieldType(field.type).label, describeField(field)}));
    }
    m_list->setCurrentItem(m_list->topLevelItem(std::min(current, m_list->topLevelItemCount() - 1)));
    m_list->setHidden(fields.empty());
    m_emptyState->setVisible(fields.empty());
    m_change->setDisabled(fields.empty());
    m_remove->setDisabled(fields.empty());
}

int FieldListDialog::currentRow() const
{
    return std::max(m_list->currentIndex().row(), 0);
}

void FieldListDialog::add()
{
    if (FieldDialog(m_workspace, {}, this).exec() == Accepted)
        showFields(m_list->topLevelItemCount());
}

void FieldListDialog::change()
{
    FieldDialog(m_workspace, m_workspace.galaxy().chart().customFields.at(currentRow()), this).exec();
    showFields(currentRow());
}

void FieldListDialog::remove()
{
    const std::string name = m_workspace.galaxy().chart().customFields.at(currentRow()).name;
    const QString headline = tr("The field cannot be removed.");
    Result<Outcome> outcome = removeField(m_workspace.galaxy(), name);
    if (!outcome)
        return showError(this, headline, outcome.error());
    const QStringList effects =
        QStringList{tr("Every star loses its value. Undo brings them back.")} + outcome->report.warnings;
    if (ask(this, tr("Remove the field \"%1\"?").arg(toQString(name)), effects.join(u'\n'),
            QMessageBox::Yes | QMessageBox::Cancel)
        != QMessageBox::Yes)
        return;
    const Result<Done> done = tryOperation(m_workspace, this, tr("Remove Field"),
                                           [&](const Galaxy&, Progress&) { return std::move(outcome); });
    if (!done)
        showError(this, headline, done.error());
    showFields(currentRow());
}

} // namespace starwright
