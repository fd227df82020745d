#include "editor/table/ColumnHeader.h"

#include "core/Text.h"
#include "document/Document.h"
#include "editor/actions/Menus.h"
#include "editor/shell/FollowGalaxy.h"
#include "model/ShownUnit.h"

#include <QContextMenuEvent>
#include <QMenu>
#include <QTextDocument>

#include <algorithm>

namespace starwright {
namespace {

/// The built-in columns that are shown at first. Custom ones come after the faction.
constexpr std::array usualFields{Field::Id,        Field::Name,      Field::Class, Field::Faction, Field::Stations,
                                 Field::Planets,   Field::Habitable, Field::X,     Field::Y,       Field::Z,
                                 Field::Magnitude, Field::Mass,      Field::Tags};

} // namespace

ColumnHeader::ColumnHeader(const Document& document, QWidget* parent)
    : QHeaderView(Qt::Horizontal, parent)
    , m_document(document)
{
    setObjectName("tableHeader");
    setModel(&m_titles);
    setSectionsClickable(true);
    setSectionsMovable(true);
    setSortIndicatorShown(true);
    setMinimumSectionSize(36);
    connect(this, &QHeaderView::sectionMoved, this, &ColumnHeader::columnsChanged);
    connect(this, &QHeaderView::sectionResized, this, &ColumnHeader::columnsChanged);
    followGalaxy(document, &GalaxyChange::fieldTable, this, &ColumnHeader::followFields);
    resetColumns();
}

std::vector<Field> ColumnHeader::fields() const
{
    std::vector<Field> shown;
    for (int place = 0; place < count(); ++place) {
        if (!isSectionHidden(logicalIndex(place)))
            shown.push_back(Field(logicalIndex(place)));
    }
    return shown;
}

void ColumnHeader::offerColumnsIn(QMenu* menu)
{
    connect(menu, &QMenu::aboutToShow, this, [this, menu] {
        menu->clear();
        for (const FieldInfo& info : m_fields) {
            if (info.visibility == FieldVisibility::Internal || info.field == Field::Id)
                continue;
            const int section = int(info.field);
            QAction* action = menu->addAction(
                menuText(info.label), this, [this, section] { setSectionHidden(section, !isSectionHidden(section)); });
            action->setCheckable(true);
            action->setChecked(!isSectionHidden(section));
        }
        menu->addSeparator();
        menu->addAction(tr("Reset Columns"), this, &ColumnHeader::resetColumns);
    });
}

QStringList ColumnHeader::arrangement() const
{
    const auto line = [](const ColumnState& column) {
        return QStringLiteral("%1 %2 %3").arg(toQString(column.name)).arg(int(column.isShown)).arg(column.widthPx);
    };
    QStringList lines;
    for (int place = 0; place < count(); ++place) {
        const int section = logicalIndex(place);
        lines.append(line({m_fields[Field(section)].name, !isSectionHidden(section), sectionSize(section)}));
    }
    for (const ColumnState& column : m_arranged) {
        if (!m_fields.find(column.name))
            lines.append(line(column));
    }
    return lines;
}

void ColumnHeader::arrange(const QStringList& arrangement)
{
    m_arranged.clear();
    for (const QString& line : arrangement) {
        const std::string name = line.section(u' ', 0, 0).toStdString();
        const bool isShown = line.section(u' ', 1, 1) != u"0" || name == m_fields[Field::Id].name;
        if (std::ranges::count(m_arranged, name, &ColumnState::name) == 0)
            m_arranged.push_back({name, isShown, line.section(u' ', 2).toInt()});
    }
    showColumns(m_arranged);
}

void ColumnHeader::contextMenuEvent(QContextMenuEvent* event)
{
    QMenu menu(this);
    offerColumnsIn(&menu);
    menu.exec(event->globalPos());
}

void ColumnHeader::resetColumns()
{
    arrange({});
}

void ColumnHeader::followFields()
{
    std::vector<ColumnState> columns;
    for (int place = 0; place < count(); ++place) {
        const int section = logicalIndex(place);
        const FieldInfo& old = m_fields[Field(section)];
        // A column with other choices is fitted to them afresh.
        const bool keepsWidth = std::ranges::any_of(m_document.galaxy().fields(), [&](const FieldInfo& info) {
            return info.name == old.name && info.choices == old.choices;
        });
        columns.push_back({old.name, !isSectionHidden(section), keepsWidth ? sectionSize(section) : 0});
    }
    showColumns(std::move(columns));
}

/// Without any of the galaxy's columns it shows the usual ones.
void ColumnHeader::showColumns(std::vector<ColumnState> columns)
{
    QSignalBlocker blocker(this);
    m_fields = m_document.galaxy().fields();
    const auto find = [&](const std::string& name) { return std::ranges::find(columns, name, &ColumnState::name); };
    std::erase_if(columns, [&](const ColumnState& column) {
        return std::ranges::find(m_fields, column.name, &FieldInfo::name) == m_fields.end();
    });
    for (const Field field : columns.empty() ? usualFields : std::span<const Field>())
        columns.push_back({m_fields[field].name, true, 0});
    for (const FieldInfo& info : m_fields) {
        if (find(info.name) != columns.end())
            continue;
        if (const auto old = std::ranges::find(m_arranged, info.name, &ColumnState::name); old != m_arranged.end()) {
            const auto before = old == m_arranged.begin() ? columns.end() : find(std::prev(old)->name);
            columns.insert(before == columns.end() ? before : before + 1, *old);
            continue;
        }
        const Field neighbor = info.field == Field::FirstCustom ? Field::Faction : Field(int(info.field) - 1);
        columns.insert(info.isCustom() ? find(m_fields[neighbor].name) + 1 : columns.end(),
                       {info.name, info.isCustom(), 0});
    }

    m_titles.clear();
    for (const FieldInfo& info : m_fields) {
        auto* title = new QStandardItem(shownLabel(info));
        title->setToolTip(info.help.isEmpty() ? QString() : Qt::convertFromPlainText(info.help, Qt::WhiteSpaceNormal));
        title->setTextAlignment(Qt::AlignVCenter | (info.isNumeric() ? Qt::AlignRight : Qt::AlignLeft));
        m_titles.setHorizontalHeaderItem(int(info.field), title);
    }
    for (int place = 0; const ColumnState& column : columns) {
        const FieldInfo& info = *std::ranges::find(m_fields, column.name, &FieldInfo::name);
        const int section = int(info.field);
        moveSection(visualIndex(section), place++);
        resizeSection(section, column.widthPx > 0 ? column.widthPx : usualWidthPx(info));
        setSectionHidden(section, !column.isShown);
    }
    blocker.unblock();
    Q_EMIT columnsChanged();
}

int ColumnHeader::usualWidthPx(const FieldInfo& info) const
{
    constexpr int paddingPx = 18;
    constexpr int sortMarkPx = 14;
    const bool isNarrow =
        info.type == FieldType::Boolean || info.field == Field::Class || (info.isNumeric() && info.max < 1000);
    const int digits = isNarrow                                                       ? 2
                       : info.isNumeric()                                             ? 10
                       : info.type == FieldType::Text || info.type == FieldType::Tags ? 17
                                                                                      : 13;
    const int titlePx = fontMetrics().horizontalAdvance(shownLabel(info)) + sortMarkPx;
    const int swatchPx = info.field == Field::Faction ? 16 : 0;
    int wordsPx = titlePx;
    for (const std::string& choice : info.choices)
        wordsPx = std::max(wordsPx, swatchPx + fontMetrics().horizontalAdvance(toQString(choice)));
    constexpr int maxWordsPx = 240;
    return paddingPx + std::max(digits * fontMetrics().horizontalAdvance(u'0'), std::min(wordsPx, maxWordsPx));
}

} // namespace starwright
