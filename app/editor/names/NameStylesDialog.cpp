#include "editor/names/NameStylesDialog.h"

#include "core/Text.h"
#include "editor/shell/Theme.h"
#include "editor/shell/Workspace.h"
#include "ops/names/LearnedStyles.h"
#include "ops/names/NameSupply.h"

#include <QComboBox>
#include <QLabel>
#include <QLineEdit>
#include <QPlainTextEdit>
#include <QPushButton>

namespace starwright {
namespace {

struct Sampling {
    QString samples;
    QString status;
};

QString oneOnEachLine(std::span<const std::string> names)
{
    QStringList lines;
    for (const std::string& name : names)
        lines.append(toQString(name));
    return lines.join(u'\n');
}

Sampling sample(const QString& text)
{
    constexpr int enoughNames = 20'000;
    const std::vector<std::string> examples = parseExamples(text).value();
    const NameStyle style = NameStyle::learn({{}, examples}).value();
    const int room = int(countNames(style, enoughNames));
    const QString learned = Tr::tr("Learned from %Ln example(s).", nullptr, int(examples.size()));
    const QString reach = room == enoughNames ? Tr::tr("They give more than %1 names.").arg(displayCount(room))
                                              : Tr::tr("After about %Ln name(s), numerals are added.", nullptr, room);
    return {oneOnEachLine(sampleNames(style, 60)), learned + u' ' + reach};
}

} // namespace

NameStylesDialog::NameStylesDialog(Workspace& workspace, QWidget* parent)
    : FormDialog(tr("Name Styles"), tr("Save Style"), parent)
    , m_workspace(workspace)
    , m_styles(new QComboBox)
    , m_remove(new QPushButton(tr("Remove")))
    , m_name(new QLineEdit)
    , m_examples(new QPlainTextEdit)
    , m_samples(new QPlainTextEdit)
    , m_status(makeLabel(LabelRole::Hint))
{
    m_styles->setObjectName("styles");
    m_styles->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    m_remove->setAutoDefault(false);
    m_name->setObjectName("name");
    m_examples->setObjectName("examples");
    m_examples->setPlaceholderText(tr("Paste names here, in any script, one on each line or with commas between."));
    m_samples->setObjectName("samples");
    m_samples->setReadOnly(true);
    m_status->setObjectName("status");

    auto* chooser = new QHBoxLayout;
    chooser->setSpacing(8);
    chooser->addWidget(m_styles, 1);
    chooser->addWidget(m_remove);
    auto* lists = new QGridLayout;
    lists->setSpacing(8);
    const auto addList = [&](int column, const QString& caption, QPlainTextEdit* list) {
        list->setFixedSize(270, 300);
        list->setTabChangesFocus(true);
        list->setAccessibleName(caption);
        lists->addWidget(makeLabel(LabelRole::Plain, caption), 0, column);
        lists->addWidget(list, 1, column);
    };
    addList(0, tr("Your examples"), m_examples);
    addList(1, tr("Names in this style"), m_samples);
    form().addRow(tr("Style"), chooser);
    form().addRow(tr("Name"), m_name);
    form().addRow(lists);
    form().addRow(m_status);

    connect(m_styles, &QComboBox::activated, this, &NameStylesDialog::showChosenStyle);
    connect(m_remove, &QPushButton::clicked, this, &NameStylesDialog::removeChosenStyle);
    connect(m_examples, &QPlainTextEdit::textChanged, this, &NameStylesDialog::startSampling);
    listStyles();
}

QString NameStylesDialog::styleName() const
{
    return m_name->text().simplified();
}

std::optional<LearnedStyle> NameStylesDialog::chosenStyle() const
{
    const int index = m_styles->currentIndex() - 1;
    return index < 0 ? std::nullopt : std::optional(m_workspace.galaxy().chart().learnedStyles[index]);
}

void NameStylesDialog::listStyles()
{
    m_styles->clear();
    m_styles->addItem(tr("A new style"));
    for (const LearnedStyle& style : m_workspace.galaxy().chart().learnedStyles)
        m_styles->addItem(toQString(style.name));
    showChosenStyle();
}

void NameStylesDialog::showChosenStyle()
{
    const LearnedStyle style = chosenStyle().value_or(LearnedStyle());
    m_remove->setEnabled(!style.name.empty());
    m_name->setText(toQString(style.name));
    m_examples->setPlainText(oneOnEachLine(style.examples));
    startSampling();
}

void NameStylesDialog::startSampling()
{
    m_worker.start([this, text = m_examples->toPlainText()](Progress&) {
        return [this, sampling = attempt([&] { return sample(text); })] {
            m_samples->setPlainText(sampling ? sampling->samples : QString());
            m_status->setText(sampling ? sampling->status : sampling.error().message());
        };
    });
}

void NameStylesDialog::removeChosenStyle()
{
    if (m_workspace.perform(removeStyle(m_workspace.galaxy(), chosenStyle()->name)))
        listStyles();
}

bool NameStylesDialog::run()
{
    LearnStyle request{{styleName().toStdString(), parseExamples(m_examples->toPlainText()).value()}};
    if (const std::optional<LearnedStyle> old = chosenStyle())
        request.replaces = old->name;
    return m_workspace.perform(learnStyle(m_workspace.galaxy(), request).value());
}

} // namespace starwright
