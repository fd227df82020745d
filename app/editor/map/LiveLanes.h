#pragma once

#include "document/Follower.h"
#include "view/lanes/LaneField.h"

namespace starwright {

/// The LaneDrawing of a document. It is right at once after a small edit; after a large one a worker packs it anew.
class LiveLanes : public QObject {
public:
    /// `onPacked` is called each time that a worker's lanes have taken over, or could not be made.
    LiveLanes(const Document& document, const Follower<LaneField>::Listener& onPacked, QObject* parent);

    /// Null if there are no lanes.
    std::shared_ptr<const LaneDrawing> current() const;

private:
    const Document& m_document;
    Follower<LaneField> m_field;
    mutable std::shared_ptr<const LaneDrawing> m_drawing;
};

} // namespace starwright
