#include "formats/table/HeadingNames.h"

#include "core/Text.h"
#include "model/FieldRules.h"

#include <QRegularExpression>

#include <set>

namespace starwright {
namespace {

using namespace Qt::StringLiterals;

/// Leaves room in a name for a prefix and a number.
constexpr qsizetype maxLetters = 48;

bool isFieldName(const QString& name)
{
    return bool(checkedCustomFields({{name.toStdString()}}));
}

QString fieldNameOf(const QString& heading, std::size_t index)
{
    static const QRegularExpression punctuation(u"[^\\p{L}\\p{M}\\p{N}]+"_s);
    if (isFieldName(heading))
        return heading;
    const QString words = heading.toLower().left(maxLetters).split(punctuation, Qt::SkipEmptyParts).join(u'_');
    for (const QString& name : {words, QString(u"imported_"_s + words)}) {
        if (!words.isEmpty() && isFieldName(name))
            return name;
    }
    return u"column_%1"_s.arg(index + 1);
}

} // namespace

std::vector<std::string> fieldNamesOf(std::span<const Heading> headings)
{
    std::vector<std::string> names;
    std::set<std::string> taken;
    for (const Heading& heading : headings) {
        const QString wanted = fieldNameOf(toQString(heading.text), names.size());
        std::string name = wanted.toStdString();
        for (int number = 2; !taken.insert(foldCase(name)).second; ++number)
            name = u"%1_%2"_s.arg(wanted.left(maxLetters)).arg(number).toStdString();
        names.push_back(std::move(name));
    }
    return names;
}

} // namespace starwright
