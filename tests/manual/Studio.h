#pragma once

#include "editor/EditorFixture.h"

namespace starwright {

/// Runs starwright-cli in `folder`, with arguments that double quotes group. Throws an Error if it fails.
void runCli(const QTemporaryDir& folder, const QString& arguments);
/// Writes a picture into the manual's folder, unless a step toward it has failed.
void publish(const QImage& picture, const QString& name);

/// The editor's window, set up so that the same steps give the same picture. Commands and controls go by their ids.
struct Studio : EditorFixture {
    explicit Studio(int stars = 400);

    void trigger(const char* action);
    /// Types over the text of a control of a panel, and presses Enter.
    void fill(const char* panel, const char* control, const QString& text);
    /// Goes to the first place that the search box finds.
    void goTo(const QString& place);
    /// Answers the dialog that `action` opens with `steps`, and then presses its button.
    void inDialog(const char* action, const QString& button, const std::function<void(QDialog&)>& steps = {});

    /// Ends any glide, and waits until no worker runs and the screen stays as it is.
    void awaitStillness();
    /// Publishes the part of the screen that holds these widgets. Only the screen has the Qt 3D view.
    void shoot(const QString& name, std::initializer_list<const QWidget*> widgets);
    /// Shoots the map, with a panel.
    void shootMapWith(const QString& name, const char* panel);
};

} // namespace starwright
