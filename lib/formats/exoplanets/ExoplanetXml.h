#pragma once

#include "core/Progress.h"
#include "core/Result.h"

#include <map>

namespace starwright {

/// An element of an Open Exoplanet Catalogue file that stands for a system or a body, with its values as written.
/// Its functions throw an Error that gives the file and the line.
struct CatalogueEntry {
    enum class Kind { System, Binary, Star, Planet, Satellite };

    struct Property {
        QString text;
        QString place; ///< As in `Sun.xml:14`.
    };

    Kind kind = Kind::System;
    QString place{};
    /// By tag, the first that is not empty. An upper limit given in place of a value is under `TAG.upperlimit`, and a
    /// separation is here only if it is in AU.
    std::map<QString, Property> properties{};
    bool isRetracted = false;
    std::vector<CatalogueEntry> children{};

    bool isStellar() const { return kind == Kind::Binary || kind == Kind::Star; }
    /// Empty if there is none.
    QString text(const QString& tag) const;
    std::optional<double> number(const QString& tag, double min, double max) const;
    /// A size, for which zero means unknown.
    std::optional<double> amount(const QString& tag, double min, double max) const;
    /// About the property `tag`, or else about the whole entry.
    Error error(const QString& cause, const QString& tag = {}) const;
};

/// The systems of a file whose root is one `system`, or a `systems` that holds many. Throws an Error if it is not such
/// a file, or is past a limit.
std::vector<CatalogueEntry> readCatalogue(const QString& path, Progress& progress);

} // namespace starwright
