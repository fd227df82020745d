#include "editor/fields/StarEditor.h"

#include "core/Text.h"
#include "editor/shell/Theme.h"
#include "editor/shell/Workspace.h"
#include "model/FieldValues.h"
#include "query/Names.h"

#include <QCompleter>
#include <QLineEdit>
#include <QStandardItemModel>
#include <QToolButton>

#include <algorithm>

namespace starwright {
namespace {

constexpr std::size_t maxOffers = 8;
/// What an offer puts in the line.
constexpr int referenceRole = Qt::UserRole;

} // namespace

StarEditor::StarEditor(const FieldInfo& info, Workspace& workspace)
    : LineEditor(info, workspace)
    , m_goButton(new QToolButton)
    , m_offers(new QStandardItemModel(this))
    , m_completer(new QCompleter(m_offers, this))
{
    m_goButton->setObjectName(QStringLiteral("goTo_") + toQString(info.name));
    m_goButton->setIcon(themeIcon("forward"));
    addButton(m_goButton, FieldEditor::tr("Go to this star"));
    connect(m_goButton, &QToolButton::clicked, this, [this] {
        commit();
        if (const std::optional<Row> row = star())
            this->workspace().goToStar(*row);
    });

    m_completer->setCompletionMode(QCompleter::UnfilteredPopupCompletion);
    m_completer->setCompletionRole(referenceRole);
    m_completer->setMaxVisibleItems(maxOffers);
    m_completer->setWidget(&line());
    connect(m_completer, qOverload<const QString&>(&QCompleter::highlighted), &line(), &QLineEdit::setText);
    connect(m_completer, qOverload<const QString&>(&QCompleter::activated), this, [this](const QString& reference) {
        line().setText(reference);
        commit();
    });
    connect(&line(), &QLineEdit::textEdited, this, &StarEditor::search);
}

void StarEditor::showValue(const SharedValue& shared)
{
    LineEditor::showValue(shared);
    m_goButton->setEnabled(star().has_value());
    if (shared.value)
        line().setPlaceholderText(FieldEditor::tr("A star's name"));
}

std::optional<Row> StarEditor::star() const
{
    return workspace().galaxy().rowOf(StarId(std::get<std::int64_t>(shared().value.value_or(noStar))));
}

void StarEditor::search()
{
    m_searcher.start([this, galaxy = workspace().galaxy(), text = typedText().toStdString()](Progress&) {
        return [this, galaxy, stars = searchNames(galaxy, text, maxOffers)] { offer(galaxy, stars); };
    });
}

void StarEditor::offer(const Galaxy& galaxy, std::span<const Row> stars)
{
    m_offers->clear();
    for (const Row star : stars) {
        const std::string name = foldCase(galaxy.name(star));
        const bool isAmbiguous =
            std::ranges::count_if(stars, [&](Row other) { return foldsTo(galaxy.name(other), name); }) > 1
            || parseNumber(name);
        auto* item = new QStandardItem(isAmbiguous ? toQString(formatValue(fieldValue(galaxy, star, Field::Address)))
                                                   : displayName(galaxy, star));
        item->setData(isAmbiguous ? QStringLiteral("id:%1").arg(int(galaxy.id(star))) : item->text(), referenceRole);
        m_offers->appendRow(item);
    }
    if (line().hasFocus() && isTyping())
        m_completer->complete();
}

} // namespace starwright
