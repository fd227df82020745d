#include "editor/compare/AncestorBox.h"

#include "editor/compare/GalaxyChooser.h"
#include "editor/shell/Theme.h"

#include <QCheckBox>
#include <QComboBox>
#include <QFileInfo>
#include <QGridLayout>
#include <QLabel>

namespace starwright {

AncestorBox::AncestorBox(QString savedPath, QWidget* parent)
    : QWidget(parent)
    , m_savedPath(std::move(savedPath))
    , m_sources(new QComboBox)
    , m_asksAll(new QCheckBox(tr("Ask about &every difference")))
    , m_meaning(makeLabel(LabelRole::Hint))
{
    m_sources->setObjectName("ancestor");
    m_sources->addItem(tr("I do not have it"), int(Source::None));
    if (!m_savedPath.isEmpty())
        m_sources->addItem(tr("My saved file: their copy was made from it"), int(Source::SavedFile));
    m_sources->addItem(tr("Another file…"), int(Source::OtherFile));
    m_asksAll->setToolTip(tr("Keep nothing unasked, so that what one of you has removed can stay removed"));
    QLabel* introduction = makeLabel(LabelRole::Plain, tr("The common ancestor is the galaxy as it was when their copy "
                                                          "was made. It shows who changed what since."));
    introduction->setWordWrap(true);
    QLabel* label = makeLabel(LabelRole::Plain, tr("Common &ancestor"));
    label->setBuddy(m_sources);
    auto* layout = new QGridLayout(this);
    layout->setContentsMargins({});
    layout->setHorizontalSpacing(14);
    layout->addWidget(introduction, 0, 0, 1, 3);
    layout->addWidget(label, 1, 0);
    layout->addWidget(m_sources, 1, 1);
    layout->addWidget(m_asksAll, 1, 2, Qt::AlignLeft);
    layout->addWidget(m_meaning, 2, 1, 1, 2);
    layout->setColumnStretch(2, 1);
    connect(m_asksAll, &QCheckBox::toggled, this, [this] {
        explain(Source::None);
        Q_EMIT changed();
    });
    connect(m_sources, &QComboBox::activated, this, &AncestorBox::take);
    explain(Source::None);
}

Questions AncestorBox::questions() const
{
    return m_asksAll->isChecked() ? Questions::AboutEveryDifference : Questions::WhereBothWorked;
}

void AncestorBox::take(int index)
{
    const auto source = Source(m_sources->itemData(index).toInt());
    if (index == m_taken && source != Source::OtherFile)
        return;
    std::optional<LoadedGalaxy> loaded;
    if (source != Source::None) {
        loaded = source == Source::SavedFile ? readOtherGalaxy(this, m_savedPath)
                                             : chooseOtherGalaxy(this, tr("Choose the Common Ancestor"));
        if (!loaded) {
            m_sources->setCurrentIndex(m_taken);
            return;
        }
    }
    m_taken = index;
    m_ancestor = loaded ? std::optional(loaded->galaxy) : std::nullopt;
    explain(source, loaded ? QFileInfo(loaded->file.path).fileName() : QString());
    Q_EMIT changed();
}

void AncestorBox::explain(Source source, const QString& fileName)
{
    m_asksAll->setEnabled(source == Source::None);
    if (source == Source::None && !m_asksAll->isChecked()) {
        m_meaning->setText(tr("Without it, work that only one copy has is kept, even if the other copy has removed it. "
                              "You choose wherever else the two differ."));
    } else if (source == Source::None) {
        m_meaning->setText(tr("Without it, you choose wherever the two copies differ. Stars that either of you added "
                              "are kept, and those that either deleted go, unless they hold work done by hand."));
    } else if (source == Source::SavedFile) {
        m_meaning->setText(tr("This is right only if you have not saved since their copy was made. If you have, the "
                              "merge would undo what you saved, so read what comes in."));
    } else {
        m_meaning->setText(tr("What they changed since %1 comes in. You choose only where you both changed the same "
                              "thing.")
                               .arg(fileName));
    }
}

} // namespace starwright
