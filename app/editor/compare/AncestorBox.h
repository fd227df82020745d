#pragma once

#include "merge/UnknownBase.h"

#include <QWidget>

class QCheckBox;
class QComboBox;
class QLabel;

namespace starwright {

/// Asks which galaxy both copies began as, and says what each answer means. It starts with none, since a wrong
/// ancestor would undo someone's work without a conflict.
class AncestorBox : public QWidget {
    Q_OBJECT

public:
    /// `savedPath` is the open galaxy's file; empty if it has none.
    explicit AncestorBox(QString savedPath, QWidget* parent = nullptr);

    const std::optional<Galaxy>& ancestor() const { return m_ancestor; }
    /// What to ask about while there is no ancestor.
    Questions questions() const;

Q_SIGNALS:
    void changed();

private:
    enum class Source { None, SavedFile, OtherFile };

    void take(int index);
    void explain(Source source, const QString& fileName = {});

    QString m_savedPath;
    QComboBox* m_sources;
    QCheckBox* m_asksAll;
    QLabel* m_meaning;
    int m_taken = 0; ///< The item to go back to when a file is not read.
    std::optional<Galaxy> m_ancestor;
};

} // namespace starwright
