#include "editor/names/DuplicateList.h"

#include "core/Text.h"
#include "model/HandWork.h"
#include "query/RepeatedNames.h"

#include <QGuiApplication>
#include <QPalette>

namespace starwright {

std::vector<DuplicateList::Line> DuplicateList::linesOf(const Galaxy& galaxy)
{
    std::vector<Line> lines;
    bool isShaded = false;
    for (const std::vector<Row>& group : starsSharingNames(galaxy)) {
        for (const Row star : group)
            lines.push_back({star, star == group.front() ? int(group.size()) : 0, isShaded});
        isShaded = !isShaded;
    }
    return lines;
}

void DuplicateList::show(const Galaxy& galaxy, std::vector<Line> lines)
{
    beginResetModel();
    m_galaxy = galaxy;
    m_lines = std::move(lines);
    endResetModel();
}

int DuplicateList::rowCount(const QModelIndex& parent) const
{
    return parent.isValid() ? 0 : int(m_lines.size());
}

int DuplicateList::columnCount(const QModelIndex& parent) const
{
    return parent.isValid() ? 0 : ColumnCount;
}

QString DuplicateList::origin(Row star) const
{
    const StarTable& table = m_galaxy.table();
    if (table.typed<std::uint8_t>(Field::Locked)[star] != 0)
        return tr("Locked");
    const bool isByHand = (table.typed<std::uint8_t>(Field::HandEdits)[star] & std::uint8_t(HandEdit::Name)) != 0;
    return isByHand ? tr("Given by hand") : tr("Generated");
}

QVariant DuplicateList::data(const QModelIndex& index, int role) const
{
    const Line& line = m_lines[index.row()];
    if (role == Qt::BackgroundRole && line.isShaded)
        return QGuiApplication::palette().alternateBase();
    if (role != Qt::DisplayRole)
        return {};
    switch (index.column()) {
    case Name:
        return toQString(m_galaxy.name(line.star));
    case Sharers:
        return line.groupSize > 0 ? tr("%Ln star(s)", nullptr, line.groupSize) : QString();
    case Id:
        return QString::number(std::int32_t(m_galaxy.id(line.star)));
    case Address:
        return toQString(m_galaxy.grid().addressText(m_galaxy.grid().cellAt(m_galaxy.position(line.star))));
    default:
        return origin(line.star);
    }
}

QVariant DuplicateList::headerData(int section, Qt::Orientation orientation, int role) const
{
    if (role != Qt::DisplayRole || orientation != Qt::Horizontal)
        return {};
    return QStringList{tr("Name"), tr("Shared by"), tr("Id"), tr("Sector"), tr("Origin")}.value(section);
}

} // namespace starwright
