#pragma once

#include "document/Worker.h"
#include "editor/dialogs/FormDialog.h"
#include "ops/systems/Stations.h"

class QCheckBox;
class QComboBox;
class QDoubleSpinBox;

namespace starwright {

class ScopeBox;
class SeedBox;
class Workspace;

/// Places stations. While the settings change, a worker counts how many they would give.
class StationsDialog : public FormDialog {
    Q_OBJECT

public:
    StationsDialog(Workspace& workspace, QWidget* parent);

protected:
    bool run() override;

private:
    bool isByCount() const;
    Result<PlaceStations> request() const;
    void followUnit();
    void recount();
    void showPlan(const Result<StationPlan>& plan);

    Workspace& m_workspace;
    ScopeBox* m_scope;
    QDoubleSpinBox* m_amount;
    QComboBox* m_unit;
    QDoubleSpinBox* m_spacing;
    SeedBox* m_seed;
    QCheckBox* m_replace;
    QLabel* m_count;
    QLabel* m_remarks;
    Worker m_worker;
};

} // namespace starwright
