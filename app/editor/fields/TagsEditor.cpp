#include "editor/fields/TagsEditor.h"

#include "core/Text.h"
#include "editor/actions/Menus.h"
#include "model/Tags.h"

#include <QLineEdit>
#include <QMenu>
#include <QToolButton>

namespace starwright {

TagsEditor::TagsEditor(const FieldInfo& info, Workspace& workspace)
    : LineEditor(info, workspace)
    , m_others(new QToolButton)
{
    m_others->setObjectName("otherTags");
    m_others->setPopupMode(QToolButton::InstantPopup);
    m_others->setMenu(new QMenu(m_others));
    addButton(m_others, FieldEditor::tr("Tags that only some of the stars have"));
    connect(m_others->menu(), &QMenu::aboutToShow, this, &TagsEditor::fillMenu);
}

void TagsEditor::showValue(const SharedValue& shared)
{
    LineEditor::showValue(shared);
    m_others->setText(u'+' + displayCount(std::ssize(splitTags(shared.tagsOfSome))));
    m_others->setVisible(!shared.tagsOfSome.empty());
    line().setPlaceholderText(shared.value ? FieldEditor::tr("port, quest") : FieldEditor::tr("Add to all"));
}

void TagsEditor::setReadOnly(bool isReadOnly)
{
    LineEditor::setReadOnly(isReadOnly);
    m_others->setDisabled(isReadOnly);
}

void TagsEditor::enterTyped(const Value& value, const QString& oldText)
{
    if (shared().value)
        return enter(value);
    const auto& tags = std::get<std::string>(value);
    Q_EMIT entered({{info().field, withoutTags(oldText.toStdString(), tags), Assignment::Mode::Remove},
                    {info().field, tags, Assignment::Mode::Add}});
}

void TagsEditor::fillMenu()
{
    constexpr std::size_t maxListed = 30;
    QMenu* menu = m_others->menu();
    qDeleteAll(menu->findChildren<QMenu*>(Qt::FindDirectChildrenOnly));
    menu->clear();
    std::vector<std::string_view> tags = splitTags(shared().tagsOfSome);
    tags.resize(std::min(tags.size(), maxListed));
    for (const std::string_view tag : tags) {
        QMenu* choices = menu->addMenu(menuText(toQString(tag)));
        const auto addChoice = [&](const QString& text, Assignment::Mode mode) {
            choices->addAction(text, this, [this, change = Assignment{info().field, std::string(tag), mode}] {
                Q_EMIT entered({change});
            });
        };
        addChoice(FieldEditor::tr("Add to All"), Assignment::Mode::Add);
        addChoice(FieldEditor::tr("Remove from All"), Assignment::Mode::Remove);
    }
    menu->addSeparator();
    menu->addAction(FieldEditor::tr("Remove Every Tag"), this, [this] { enter(std::string()); });
}

} // namespace starwright
