#include "editor/controls/SeedBox.h"

#include "editor/controls/WholeNumberBox.h"
#include "editor/shell/Theme.h"

#include <QHBoxLayout>
#include <QRandomGenerator>
#include <QToolButton>

namespace starwright {

SeedBox::SeedBox(QWidget* parent)
    : QWidget(parent)
    , m_number(new WholeNumberBox)
{
    m_number->setObjectName("seed");
    m_number->setRange(0, std::numeric_limits<int>::max());
    m_number->setValue(1);
    m_number->setToolTip(tr("The same seed gives the same result"));
    setFocusProxy(m_number);
    connect(m_number, &QSpinBox::valueChanged, this, &SeedBox::changed);

    auto* roll = new QToolButton;
    roll->setIcon(themeIcon("dice"));
    roll->setToolTip(tr("Try another seed"));
    roll->setAccessibleName(roll->toolTip());
    connect(roll, &QToolButton::clicked, this, [this] { setSeed(QRandomGenerator::global()->bounded(1'000'000)); });

    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(m_number, 1);
    layout->addWidget(roll);
}

std::uint64_t SeedBox::seed() const
{
    return std::uint64_t(m_number->value());
}

void SeedBox::setSeed(std::uint64_t seed)
{
    m_number->setValue(int(std::min(seed, std::uint64_t(m_number->maximum()))));
}

} // namespace starwright
