#pragma once

#include "document/Worker.h"
#include "query/Completion.h"

#include <QLineEdit>

class QCompleter;
class QStandardItemModel;

namespace starwright {

class Workspace;

/// A line edit with a popup of suggestions, which a worker finds. The popup opens on typing, Down or Ctrl+Space.
/// Tab takes the first suggestion, and Enter or a click the one that is chosen.
class SuggestingEdit : public QLineEdit {
    Q_OBJECT

public:
    /// It runs on the worker. `cursor` counts code points.
    using Suggester = std::function<Completions(const Galaxy& galaxy, std::string_view text, std::size_t cursor)>;

    /// Suggests whole values of `field`, without the quotes that a query would need.
    static Suggester valuesOf(const FieldInfo& field);
    static Suggester starNames();

    SuggestingEdit(Workspace& workspace, Suggester suggester, QWidget* parent = nullptr);

    void setSuggester(Suggester suggester) { m_suggester = std::move(suggester); }
    /// Whether suggestions are shown, or being looked for.
    bool isSuggesting() const { return m_isSuggesting; }

Q_SIGNALS:
    void suggestingChanged();

protected:
    Workspace& workspace() const { return m_workspace; }
    /// The position in the edit that lies after so many code points.
    int positionOf(std::size_t codePoints) const;

    bool event(QEvent* event) override;
    bool eventFilter(QObject* watched, QEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    void suggest();
    void stopSuggesting();
    void setSuggesting(bool isSuggesting);
    void showSuggestions(const Completions& completions);
    void take(int row);

    Workspace& m_workspace;
    Suggester m_suggester;
    QStandardItemModel* m_model;
    QCompleter* m_completer;
    std::vector<Suggestion> m_suggestions;
    int m_keptBefore = 0; ///< How much of the text a suggestion leaves on each side of it.
    int m_keptAfter = 0;
    bool m_isSuggesting = false;
    Worker m_worker;
};

} // namespace starwright
