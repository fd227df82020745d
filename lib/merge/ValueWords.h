#pragma once

#include "merge/Items.h"
#include "model/Galaxy.h"

namespace starwright::merging {

/// Puts any value of a galaxy into one line of words. It looks stars up in the galaxies given, which must outlive it.
class ValueWords {
public:
    explicit ValueWords(std::vector<const Galaxy*> galaxies)
        : m_galaxies(std::move(galaxies))
    {
    }

    Spot spotOf(StarId star) const;
    Spot spotOf(const Lane& lane) const;
    /// A star's value of a stored field.
    QString cell(const FieldInfo& info, const Value& value) const;
    /// The stored values of a star that are not the default. Those that no panel shows come only `withInternal`.
    QString star(const StarTable& stars, Row row, bool withInternal = false) const;

    QString operator()(StarId star) const;
    QString operator()(const Lane& lane) const;
    QString operator()(const Value& value) const;
    QString operator()(const Vec3& placeLy) const;
    QString operator()(const QByteArray& bytes) const;
    QString operator()(FieldType type) const;
    QString operator()(Drive::Kind kind) const;
    QString operator()(Journey::Objective objective) const;
    QString operator()(DesignRule::Kind kind) const;
    QString operator()(BodyKind kind) const;
    QString operator()(Surface surface) const;

    template <class T>
    QString operator()(const T& value) const
    {
        QStringList parts;
        if constexpr (std::same_as<T, bool> || std::same_as<T, double> || std::same_as<T, std::string>) {
            return (*this)(Value(value));
        } else if constexpr (std::integral<T> || std::same_as<T, BodyId>) {
            return QString::number(qint64(value));
        } else if constexpr (requires { value.has_value(); }) {
            return value ? (*this)(*value) : Tr::tr("none");
        } else if constexpr (requires { value.second; }) {
            return (*this)(value.second);
        } else if constexpr (requires { value.x; }) {
            for (int axis = 0; axis < T::length(); ++axis)
                parts.append((*this)(value[axis]));
        } else if constexpr (Record<T>) {
            forEachMember(
                [&]<class Member>(const char* name, const Member& member) {
                    if (std::is_enum_v<Member> || member != Member{})
                        parts.append(memberWords(name) + u' ' + (*this)(member));
                },
                value);
        } else {
            for (const auto& item : value) {
                if constexpr (requires { item.second; })
                    parts.append(toQString(titleOf(item)) + u' ' + (*this)(item));
                else
                    parts.append((*this)(item));
            }
        }
        return u'(' + parts.join(u", ") + u')';
    }

private:
    std::vector<const Galaxy*> m_galaxies;
};

} // namespace starwright::merging
