#include "editor/controls/SeedBox.h"

#include "editor/shell/Theme.h"

#include <QHBoxLayout>
#include <QLineEdit>
#include <QRandomGenerator>
#include <QRegularExpressionValidator>
#include <QToolButton>

namespace starwright {

SeedBox::SeedBox(QWidget* parent)
    : QWidget(parent)
    , m_number(new QLineEdit(QStringLiteral("1")))
{
    m_number->setObjectName("seed");
    m_number->setValidator(new QRegularExpressionValidator(QRegularExpression(QStringLiteral("[0-9]{0,19}")), this));
    m_number->setToolTip(tr("The same seed gives the same result"));
    setFocusProxy(m_number);
    connect(m_number, &QLineEdit::textChanged, this, &SeedBox::changed);

    auto* die = new QToolButton;
    die->setIcon(themeIcon("dice"));
    die->setToolTip(tr("Try another seed"));
    die->setAccessibleName(die->toolTip());
    connect(die, &QToolButton::clicked, this, &SeedBox::roll);

    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(m_number, 1);
    layout->addWidget(die);
}

std::uint64_t SeedBox::seed() const
{
    return m_number->text().toULongLong();
}

void SeedBox::setSeed(std::uint64_t seed)
{
    m_number->setText(QString::number(seed));
}

void SeedBox::roll()
{
    setSeed(QRandomGenerator::global()->bounded(1'000'000));
}

} // namespace starwright
