#include "editor/fields/PropertiesPanel.h"

#include "editor/access/ReadingOrder.h"
#include "editor/dialogs/Operations.h"
#include "editor/fields/FieldDialog.h"
#include "editor/fields/PropertiesForm.h"
#include "editor/preferences/KeyHints.h"
#include "editor/shell/Theme.h"
#include "editor/shell/Workspace.h"
#include "ops/stars/Edit.h"

#include <QBoxLayout>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>
#include <QTimer>

namespace starwright {
namespace {

/// Comparing so many stars takes about a millisecond. More go to a worker.
constexpr std::int64_t fewStars = 5000;

} // namespace

PropertiesPanel::PropertiesPanel(Workspace& workspace, QWidget* parent)
    : QWidget(parent)
    , m_workspace(workspace)
    , m_emptyState(makeLabel(LabelRole::Hint))
{
    m_emptyState->setObjectName("propertiesHint");
    m_emptyState->setAlignment(Qt::AlignCenter);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(10, 6, 10, 8);
    layout->addWidget(m_emptyState);
    setMinimumWidth(270);

    const Document& document = workspace.document();
    connect(&document, &Document::replaced, this, [this] {
        m_stars = {};
        m_star.reset();
    });
    connect(&document, &Document::selectionChanged, this, &PropertiesPanel::followSelection);
    connect(&document, &Document::changed, this, &PropertiesPanel::showValues);
    connect(&workspace, &Workspace::aboutToAct, this, [this] { m_form->commitTyping(); });
    followKeys(this, [this] { showEmptyState(); });
    followSelection();
}

void PropertiesPanel::editName()
{
    auto* line = m_form->editor(Field::Name).findChild<QLineEdit*>();
    line->activateWindow();
    line->setFocus();
    line->selectAll();
    scrollTo(*line);
}

/// Makes the form anew if the galaxy has other fields now.
void PropertiesPanel::followFields()
{
    if (m_form && m_form->isFor(m_workspace.galaxy().fields()))
        return;
    if (m_form) {
        m_form->disconnect(this);
        if (m_form->isAncestorOf(window()->focusWidget()))
            Q_EMIT finished();
        // One of its controls may be in the midst of the signal that led here.
        m_form->setParent(nullptr);
        m_form->deleteLater();
        connect(this, &QObject::destroyed, m_form, [old = m_form] { delete old; });
    }
    m_form = new PropertiesForm(m_workspace);
    layout()->addWidget(m_form);
    m_form->showValues(std::vector<SharedValue>(m_workspace.galaxy().fields().size()), m_stars.count());
    connect(m_form, &PropertiesForm::entered, this, &PropertiesPanel::edit);
    connect(m_form, &PropertiesForm::finished, this, &PropertiesPanel::finished);
    connect(m_form, &PropertiesForm::addressWanted, this, [this] { m_workspace.copyAddress(m_star.value()); });
    connect(&m_form->typicalButton(), &QPushButton::clicked, this, &PropertiesPanel::setTypicalValues);
    // Queued, because a new field deletes the button that asked for it.
    connect(m_form, &PropertiesForm::newFieldWanted, this, &PropertiesPanel::addField, Qt::QueuedConnection);
}

void PropertiesPanel::followSelection()
{
    followFields();
    m_form->commitTyping();
    const Report dropped{.warnings = m_form->dropRefusedText()};
    if (!dropped.warnings.isEmpty() && !(m_stars & m_workspace.galaxy().stars()).isEmpty())
        Q_EMIT m_workspace.reported(dropped);
    m_newClass.reset();
    m_stars = m_workspace.document().selection().stars;
    m_star = m_workspace.document().selectedStar();
    if (const std::int64_t count = m_stars.count(); count > fewStars) // Until the worker knows better.
        m_form->showValues(std::vector<SharedValue>(m_workspace.galaxy().fields().size()), count);
    showValues();
}

void PropertiesPanel::showEmptyState()
{
    m_emptyState->setText(
        m_workspace.galaxy().starCount() > 0
            ? tr("Click a star on the map, or find one with %1, to edit it here.").arg(keyOf("search"))
            : tr("This galaxy has no stars. Press %1 over the map to add one, generate some with File "
                 "> New Galaxy, or bring your own with File > Import.")
                  .arg(keyOf("add-star")));
}

void PropertiesPanel::showValues()
{
    followFields();
    const Galaxy& galaxy = m_workspace.galaxy();
    const std::int64_t count = m_stars.count();
    showEmptyState();
    offerTypicalValues();
    m_surveyor.abandon();
    if (count > fewStars) {
        m_surveyor.start([this, galaxy, stars = m_stars, count](Progress& progress) {
            return [this, count, values = attempt([&] { return sharedValues(galaxy, stars, progress); })] {
                if (values)
                    m_form->showValues(values.value(), count);
            };
        });
    } else if (Progress progress; count > 0) {
        m_form->showValues(sharedValues(galaxy, m_stars, progress), count);
    }
    m_form->setVisible(count > 0);
    m_emptyState->setVisible(count == 0);
}

void PropertiesPanel::addField()
{
    if (FieldDialog(m_workspace, {}, window()).exec() != QDialog::Accepted)
        return;
    // The new field comes last, which may be out of sight once the form has been laid out.
    FieldEditor* editor = &m_form->editor(Field(m_workspace.galaxy().fields().size() - 1));
    QTimer::singleShot(0, editor, [editor] { scrollTo(*editor); });
}

void PropertiesPanel::edit(const std::vector<Assignment>& assignments)
{
    const EditStars request{m_stars & m_workspace.galaxy().stars(), assignments};
    if (request.stars.isEmpty())
        return;
    if (const std::optional<SpectralType> oldType = spectralType()) {
        m_workspace.perform(editStars(m_workspace.galaxy(), request));
        const StarClass newClass = spectralType().value_or(*oldType).starClass;
        if (newClass != oldType->starClass && newClass != StarClass::Unknown)
            m_newClass = newClass;
    } else {
        performOperation(m_workspace, window(), tr("Edit Stars"),
                         [&](const Galaxy& galaxy, Progress&) { return editStars(galaxy, request); });
    }
    showValues();
}

std::optional<SpectralType> PropertiesPanel::spectralType() const
{
    if (!m_star)
        return std::nullopt;
    return SpectralType::parse(m_workspace.galaxy().table().text(Field::Spectral, *m_star));
}

void PropertiesPanel::offerTypicalValues()
{
    QPushButton& button = m_form->typicalButton();
    const std::optional<SpectralType> type = spectralType();
    if (!m_star || !type || m_newClass != type->starClass)
        return button.hide();
    const StarTable& table = m_workspace.galaxy().table();
    button.setHidden(table.number(Field::Mass, *m_star) == type->typicalMassSolar()
                     && table.number(Field::Magnitude, *m_star) == type->typicalMagnitude());
    button.setToolTip(tr("A star of this type has about %L1 times the Sun's mass, and a magnitude of %L2.")
                          .arg(type->typicalMassSolar(), 0, 'g', 3)
                          .arg(type->typicalMagnitude(), 0, 'f', 1));
}

void PropertiesPanel::setTypicalValues()
{
    m_form->commitTyping();
    Q_EMIT finished();
    if (const std::optional<SpectralType> type = spectralType())
        edit({{Field::Mass, type->typicalMassSolar()}, {Field::Magnitude, type->typicalMagnitude()}});
}

} // namespace starwright
