#pragma once

#include "Meter.h"
#include "editor/EditorFixture.h"

#include <QRegularExpression>

namespace starwright {

/// The editor's window, in which cases are measured one after another, each from the galaxy as it was opened.
class Surveyor : public EditorFixture {
public:
    /// Only the cases whose names match `pattern` are run.
    explicit Surveyor(const QString& pattern);

    /// Prints what `work` costs until all is quiet again, and then the same for undoing it if it changed the galaxy.
    /// Each dialog that it opens is taken as it comes. `prepare` is not measured.
    void measure(const QString& name, const std::function<void()>& work, const std::function<void()>& prepare = {});

    /// The ids of the actions that are enabled after `prepare`.
    QStringList enabledActions(const std::function<void()>& prepare);
    /// Does nothing if the action is disabled.
    void trigger(const QString& action);
    /// Types over the text of a control at a typist's pace, and presses Enter.
    void fill(const char* control, const QString& text);
    /// Drags on the map, by offsets from its centre, a step a frame.
    void drag(QPoint from, QPoint to);
    /// Turns the wheel over the map's centre, a notch a frame.
    void zoom(int notches);
    void awaitQuiet() const { m_meter->awaitQuiet(); }

private:
    void record(const QString& name, const std::function<void()>& work);
    void tidyUp();
    void answer(QDialog& dialog);

    QRegularExpression m_pattern;
    std::optional<Meter> m_meter{std::in_place};
    bool m_wasRefused = false;
};

} // namespace starwright
