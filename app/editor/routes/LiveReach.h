#pragma once

#include "document/Document.h"
#include "document/Worker.h"
#include "navigation/Reach.h"
#include "view/stars/Coloring.h"

namespace starwright {

/// What a drive can reach from one star, found on a worker, and again after each edit that can change it.
class LiveReach : public QObject {
    Q_OBJECT

public:
    struct Answer {
        std::vector<std::int64_t> counts; ///< How many stars take exactly 0, 1, 2... jumps.
        Coloring coloring;
    };

    LiveReach(const Document& document, QObject* parent);

    /// None stops it. A search that differs only in range is finished first, so a moving slider gets answers.
    void setRequest(std::optional<ReachRequest> request);
    /// While it `isBusy`, the answer to an earlier request.
    const std::optional<Answer>& answer() const { return m_answer; }
    /// Why there is no answer; empty unless the search failed.
    const QString& error() const { return m_error; }
    bool isBusy() const { return m_worker.isBusy(); }

Q_SIGNALS:
    void changed();

private:
    void search();

    const Document& m_document;
    std::optional<ReachRequest> m_request;
    std::optional<TravelMap> m_map;
    bool m_isOutdated = false; ///< The running search is for an earlier range.
    std::optional<Answer> m_answer;
    QString m_error;
    Worker m_worker;
};

} // namespace starwright
