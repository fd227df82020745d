#pragma once

#include "editor/shell/MainWindow.h"
#include "support/ScratchFolder.h"

#include <functional>

class QDialog;

namespace starwright {

/// Opens in turn each panel, tool, page and dialog of a window that shows `galaxy`, and shows it to a visitor.
class WindowTour {
public:
    /// It is given a name for what is open, and the window that it is in.
    using Visitor = std::function<void(const QString& name, QWidget& window)>;

    WindowTour(const Galaxy& galaxy, Visitor visitor);

    void run();

private:
    QAction& action(const QString& id) const;
    void visit(const QString& name, QWidget& window);
    void visitPanels();
    void visitPages();
    void visitDialogsOf(const QString& name, const std::function<void()>& open);
    void visitDialog(const QString& name, QDialog& dialog);
    void pressDialogButtons(const QString& name, const QWidget& holder);

    Visitor m_visitor;
    ScratchFolder m_folder;
    MainWindow m_window;
    QString m_fileToChoose;
    QList<QWidget*> m_openDialogs;
    int m_depth = 0;
};

} // namespace starwright
