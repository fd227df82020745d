#pragma once

#include "document/Worker.h"
#include "model/SpectralType.h"
#include "ops/stars/Assignment.h"

#include <QWidget>

class QLabel;

namespace starwright {

class PropertiesForm;
class Workspace;

/// The Star Properties dock: every field of the selected stars. Each value that is entered is one undo step.
class PropertiesPanel : public QWidget {
    Q_OBJECT

public:
    explicit PropertiesPanel(Workspace& workspace, QWidget* parent = nullptr);

    /// Puts the keyboard in the name, with all of it selected.
    void editName();

Q_SIGNALS:
    /// The user is done with a field, and the keyboard should go back to the map.
    void finished();

private:
    void followFields();
    void followSelection();
    void showEmptyState();
    void showValues();
    void addField();
    void edit(const std::vector<Assignment>& assignments);
    /// The type of the one star that is shown; none unless there is just one.
    std::optional<SpectralType> spectralType() const;
    void offerTypicalValues();
    void setTypicalValues();

    Workspace& m_workspace;
    StarSet m_stars;                     ///< Those that are shown, which typed text is for.
    std::optional<Row> m_star;           ///< Set if there is just one.
    std::optional<StarClass> m_newClass; ///< The class that the user has just given that star.
    PropertiesForm* m_form = nullptr;
    QLabel* m_emptyState;
    Worker m_surveyor;
};

} // namespace starwright
