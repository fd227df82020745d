#pragma once

#include "model/FieldTable.h"
#include "model/StarSystem.h"

#include <functional>
#include <set>

namespace starwright {

/// One thing about a body that the designer can set. The editor's form and `body --set` both follow from these.
struct BodyProperty {
    /// Its name, label, help, unit, type, range and choices, as for a star's field. `info.field` means nothing.
    /// Numbers span many powers of ten, so show significant digits rather than `info.decimals`.
    FieldInfo info;
    std::function<bool(const Body&)> appliesTo;
    std::function<Value(const Body&)> get;
    /// Only writes the value, which must be of the property's type. See `changeBody`.
    std::function<void(Body&, const Value&)> set;
    /// False where another property says the same in a handier unit, so that a form shows just one of the two.
    std::function<bool(const Body&)> isShownFor = appliesTo;
};

/// In the order in which a form shows them.
const std::vector<BodyProperty>& bodyProperties();

/// The property of this name, in any case. The error lists them all.
Result<const BodyProperty*> findBodyProperty(std::string_view name);

/// A new value for a property. A text is read as it would be on the command line, whatever the property's type.
struct BodySetting {
    std::string property;
    Value value;
};

/// Sets properties of `body`, and nothing that follows from them, and returns their names. A temperature comes last,
/// since it depends on the radius. It throws, with the reason, if the body has no such property or a value is
/// impossible.
std::set<std::string> applySettings(Body& body, std::vector<BodySetting> settings);

} // namespace starwright
