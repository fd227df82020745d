#pragma once

#include "document/Document.h"
#include "document/Worker.h"
#include "query/Query.h"

namespace starwright {

/// The query that the designer has set on a document, and the stars that match it, kept current through edits.
///
/// The query keeps its meaning too: its text follows when a star, a field, a choice or a saved filter is renamed.
class Filter : public QObject {
    Q_OBJECT

public:
    explicit Filter(const Document& document);

    /// Blank text turns the filter off. So does a faulty query, until it is mended; see `error`.
    /// `omittedError` is the fault of a further condition that the designer wants, and that `text` had to leave out.
    void setQuery(const QString& text, const QString& omittedError = {});
    const QString& text() const { return m_text; }
    const QString& omittedError() const { return m_omittedError; }
    /// Why the matches are not what the designer asked for; empty if they are.
    const QString& error() const { return m_omittedError.isEmpty() ? m_error : m_omittedError; }
    /// The query, unless it is known to be faulty.
    Result<Query> query() const;
    /// Exactly the right stars, for work such as an edit or an export: `matches` may lag, or stand in for a faulty
    /// query.
    Result<Scope> scope() const;

    bool isActive() const { return m_matches.has_value(); }
    /// Every star while the filter is off. While it `isBusy`, those of the query or the galaxy before.
    const StarSet& matches() const { return m_matches ? *m_matches : m_document.galaxy().stars(); }
    bool isBusy() const { return m_worker.isBusy(); }

Q_SIGNALS:
    /// The text, the matches or the error have changed.
    void changed();

private:
    struct Answer;
    /// The star that each name in the query meant when it last ran.
    using KnownStars = std::map<std::string, StarId>;

    static Answer answer(const Galaxy& galaxy, std::string_view text, const KnownStars& knownStars, Progress& progress);
    void run();
    void follow(const GalaxyChange& change);
    void finish(const Answer& answer);

    const Document& m_document;
    QString m_text;
    Chart m_chart; ///< The one for which the text is written.
    KnownStars m_knownStars;
    Result<Query> m_query = Query();
    QString m_error;
    QString m_omittedError;
    std::optional<StarSet> m_matches;
    Worker m_worker;
};

} // namespace starwright
