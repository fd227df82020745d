#include "model/ChangeSet.h"

namespace starwright {

bool ChangeSet::isEmpty() const
{
    return added.size() == 0 && removed.empty() && edits.empty() && !chart && lanes.empty();
}

std::size_t ChangeSet::byteSize() const
{
    std::size_t bytes =
        sizeof(ChangeSet) + added.byteSize() + removed.size() * sizeof(StarId) + lanes.size() * sizeof(Lane);
    for (const FieldEdit& edit : edits)
        bytes += edit.stars.size() * sizeof(StarId) + starwright::byteSize(edit.values);
    return bytes;
}

} // namespace starwright
