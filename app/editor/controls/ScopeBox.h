#pragma once

#include "core/Result.h"
#include "model/Scope.h"

#include <QComboBox>

namespace starwright {

class Workspace;

/// Chooses the stars that a dialog works on: the selection, the filter's matches or the whole galaxy. It starts on the
/// first of these that there is, passing over a selection of one star, which is more often just the last one clicked.
class ScopeBox : public QComboBox {
    Q_OBJECT

public:
    explicit ScopeBox(Workspace& workspace, QWidget* parent = nullptr);

    /// Fails if the filter is chosen, and has a fault.
    Result<Scope> scope() const;

private:
    enum class Source { Selection, Matches, Galaxy };

    Workspace& m_workspace;
    Scope m_selection;
};

} // namespace starwright
