#pragma once

#include "document/Document.h"
#include "document/Worker.h"

namespace starwright {

/// Keeps a structure that is derived from a document's galaxy, such as the StarIndex, right and quick.
///
/// A `Packed` is right at once after `note(change)`, and merely gets slower as changes pile up. When it says that it
/// `needsPacking`, a worker packs a new one from a snapshot, and that is told of the changes that it missed.
template <class Packed>
class Follower : public QObject {
public:
    using Listener = std::function<void(const Result<Done>&)>;

    /// `onPacked` is called each time that a new structure has taken over, or could not be made.
    explicit Follower(
        const Document& document, Listener onPacked = [](const Result<Done>&) {})
        : m_document(document)
        , m_onPacked(std::move(onPacked))
    {
        connect(&document, &Document::replaced, this, [this] { restart(); });
        connect(&document, &Document::changed, this, [this](const GalaxyChange& change) {
            m_current.note(change);
            if (m_worker.isBusy())
                m_missed.push_back(change);
            else
                packIfNeeded();
        });
        restart();
    }

    const Packed& current() const { return m_current; }
    bool isPacking() const { return m_worker.isBusy(); }

private:
    void restart()
    {
        m_current = {};
        pack();
    }

    void packIfNeeded()
    {
        if (m_current.needsPacking(m_document.galaxy()))
            pack();
    }

    void pack()
    {
        m_missed.clear();
        m_worker.start([this, galaxy = m_document.galaxy()](Progress& progress) {
            return [this, packed = Packed::pack(galaxy, progress)] {
                if (packed)
                    takeOver(packed.value());
                m_onPacked(packed ? Result<Done>(Done()) : packed.error());
            };
        });
    }

    void takeOver(Packed packed)
    {
        m_current = std::move(packed);
        for (const GalaxyChange& change : std::exchange(m_missed, {}))
            m_current.note(change);
        packIfNeeded();
    }

    const Document& m_document;
    Listener m_onPacked;
    Packed m_current;
    std::vector<GalaxyChange> m_missed;
    Worker m_worker;
};

} // namespace starwright
