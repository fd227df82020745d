#pragma once

#include <QWidget>

class QLineEdit;

namespace starwright {

/// A seed to type, and a die that rolls another. It is no spin box, which would hold only 31 of a seed's 64 bits.
class SeedBox : public QWidget {
    Q_OBJECT

public:
    explicit SeedBox(QWidget* parent = nullptr);

    std::uint64_t seed() const;
    void setSeed(std::uint64_t seed);
    void roll();

Q_SIGNALS:
    void changed();

private:
    QLineEdit* m_number;
};

} // namespace starwright
