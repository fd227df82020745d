#pragma once

#include "document/Worker.h"
#include "editor/dialogs/FormDialog.h"
#include "ops/shaping/Regenerate.h"

#include <QTimer>

class QCheckBox;
class QSpinBox;

namespace starwright {

class ScopeBox;
class SeedBox;
class Workspace;
struct ChangePictures;

/// Asks what to regenerate. A worker carries it out on a snapshot meanwhile, and what that shows is what is applied.
class RegenerateDialog : public FormDialog {
    Q_OBJECT

public:
    RegenerateDialog(Workspace& workspace, QWidget* parent);
    ~RegenerateDialog() override;

protected:
    bool run() override;

private:
    QLayout* makeLayerRow();
    QLayout* makePictures();
    Result<Regenerate> request() const;
    void followScope();
    void followControls();
    void startPreview();
    void showPreview(Result<Outcome> outcome, const ChangePictures& pictures);

    Workspace& m_workspace;
    ScopeBox* m_scope;
    QSpinBox* m_density;
    QCheckBox* m_thinsImported;
    QCheckBox* m_reseeds;
    SeedBox* m_seed;
    std::vector<std::pair<QCheckBox*, bool RegenerationLayers::*>> m_layers;
    QCheckBox* m_forgets;
    QCheckBox* m_releases;
    QLabel* m_regionHint;
    QLabel* m_before;
    QLabel* m_after;
    QLabel* m_summary;
    QLabel* m_warnings;
    bool m_isRegion = true;           ///< Whether the scope can take new stars.
    bool m_isSeedChosen = false;      ///< Until it is, a change of density alone turns the new seed off.
    std::optional<Outcome> m_preview; ///< Of the controls as they are now.
    QTimer m_pause;
    Worker m_worker;
};

} // namespace starwright
