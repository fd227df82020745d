#pragma once

#include "ops/names/NewNames.h"

#include <QTabWidget>

class QCheckBox;
class QComboBox;
class QLineEdit;
class QMenu;

namespace starwright {

class Workspace;

/// Chooses how stars are to be renamed, with a tab for each way: a style, a pattern, or find and replace.
class NamingEditor : public QTabWidget {
    Q_OBJECT

public:
    explicit NamingEditor(Workspace& workspace, QWidget* parent = nullptr);

    Naming naming() const;

Q_SIGNALS:
    /// The naming has changed, or a style that it may use has.
    void edited();

private:
    enum Tab { StyleTab, PatternTab, ReplaceTab };

    QWidget* makeStyleTab();
    QWidget* makePatternTab();
    QWidget* makeReplaceTab();
    void listStyles(const QString& chosen);
    void editStyles();
    void offerPatternParts(QMenu& menu);

    Workspace& m_workspace;
    QComboBox* m_style;
    QLineEdit* m_pattern;
    QLineEdit* m_find;
    QLineEdit* m_replacement;
    QCheckBox* m_matchesCase;
    QCheckBox* m_isExpression;
};

} // namespace starwright
