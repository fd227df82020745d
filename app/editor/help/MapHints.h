#pragma once

#include <QLabel>

namespace starwright {

class MapView;

/// A line at the foot of the map that teaches its controls, one at a time. Each hint goes for good once its control has
/// been used. The mouse passes through it.
class MapHints : public QLabel {
    Q_OBJECT

public:
    /// They start out of sight.
    explicit MapHints(MapView& map);

    /// Keeps them out of sight, or lets them show. They take note of what is used either way.
    void setSuspended(bool isSuspended);
    bool hasAnyLeft() const;
    /// Brings every hint back, or does away with them all.
    void setAllLeft(bool areLeft);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void noteUse(const QString& control);
    void setUsed(const QStringList& controls);
    void refresh();

    QStringList m_used;
    QPointF m_pressPoint;
    bool m_isSuspended = true;
};

} // namespace starwright
