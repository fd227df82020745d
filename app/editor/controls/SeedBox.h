#pragma once

#include <QWidget>

class QSpinBox;

namespace starwright {

/// A seed to type, and a die that rolls another.
class SeedBox : public QWidget {
    Q_OBJECT

public:
    explicit SeedBox(QWidget* parent = nullptr);

    std::uint64_t seed() const;
    void setSeed(std::uint64_t seed);

Q_SIGNALS:
    void changed();

private:
    QSpinBox* m_number;
};

} // namespace starwright
