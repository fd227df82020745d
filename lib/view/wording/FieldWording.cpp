#include "view/wording/FieldWording.h"

#include "core/Text.h"
#include "view/wording/TypedNumbers.h"

#include <QStringList>

namespace starwright {

QString describeField(const CustomField& field)
{
    const auto text = [](const Value& value) { return typedValue(value).simplified(); };
    QStringList parts;
    if (field.min && field.max)
        parts.append(Tr::tr("%1 to %2").arg(text(*field.min), text(*field.max)));
    else if (field.min)
        parts.append(Tr::tr("at least %1").arg(text(*field.min)));
    else if (field.max)
        parts.append(Tr::tr("at most %1").arg(text(*field.max)));

    QStringList choices;
    for (const std::string& choice : field.choices)
        choices.append(toQString(choice));
    if (!choices.isEmpty())
        parts.append(choices.join(u", "));
    if (field.defaultValue)
        parts.append(Tr::tr("default %1").arg(text(*field.defaultValue)));
    if (field.isPrivate)
        parts.append(Tr::tr("private"));
    return parts.join(u"; ");
}

} // namespace starwright
