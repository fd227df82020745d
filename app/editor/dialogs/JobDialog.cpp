#include "editor/dialogs/JobDialog.h"

#include "document/Worker.h"
#include "editor/shell/Theme.h"

#include <QApplication>
#include <QDialog>
#include <QDialogButtonBox>
#include <QEventLoop>
#include <QLabel>
#include <QProgressBar>
#include <QTimer>
#include <QVBoxLayout>

#include <algorithm>

namespace starwright {
namespace {

/// Shows a job's progress. Cancel only asks the job to stop; the dialog stays until it has.
class JobDialog : public QDialog {
public:
    JobDialog(QWidget* parent, const QString& title, const Worker& worker)
        : QDialog(parent)
        , m_worker(worker)
        , m_buttons(new QDialogButtonBox(QDialogButtonBox::Cancel))
    {
        setWindowTitle(title);
        QLabel* stage = makeLabel(LabelRole::Plain, title);
        auto* bar = new QProgressBar;
        bar->setTextVisible(false);
        bar->setFixedSize(360, 10);
        auto* layout = new QVBoxLayout(this);
        layout->addWidget(stage);
        layout->addWidget(bar);
        layout->addWidget(m_buttons);
        connect(m_buttons, &QDialogButtonBox::rejected, this, &JobDialog::reject);

        auto* timer = new QTimer(this);
        connect(timer, &QTimer::timeout, this, [&worker, stage, bar] {
            const Progress* progress = worker.progress();
            if (!progress)
                return;
            if (!progress->stage().isEmpty())
                stage->setText(stage->fontMetrics().elidedText(progress->stage(), Qt::ElideMiddle, bar->width()));
            bar->setMaximum(progress->fraction() > 0 ? 1000 : 0);
            bar->setValue(int(1000 * progress->fraction()));
        });
        timer->start(100);
    }

    /// Returns when `accept` is called. The dialog shows only if that takes more than a moment.
    void wait()
    {
        QEventLoop quietLoop;
        connect(this, &QDialog::accepted, &quietLoop, &QEventLoop::quit);
        QTimer::singleShot(300, &quietLoop, &QEventLoop::quit);
        quietLoop.exec(QEventLoop::ExcludeUserInputEvents);
        if (m_worker.isBusy())
            exec();
    }

    void reject() override
    {
        if (Progress* progress = m_worker.progress())
            progress->cancel();
        m_buttons->setEnabled(false);
    }

private:
    const Worker& m_worker;
    QDialogButtonBox* m_buttons;
};

} // namespace

Result<Done> runWithDialog(QWidget* parent, const QString& title, const std::function<void(Progress&)>& work)
{
    Worker worker;
    JobDialog dialog(parent, title, worker);
    Result<Done> done = Done();
    worker.start(
        [&](Progress& progress) {
            work(progress);
            return [&] { dialog.accept(); };
        },
        [&](const Error& error) {
            done = error;
            dialog.accept();
        });
    dialog.wait();
    return done;
}

void waitWithDialog(QWidget* parent, const QString& title, const Worker& worker)
{
    JobDialog dialog(parent, title, worker);
    QTimer poll;
    poll.callOnTimeout([&] {
        if (!worker.isBusy())
            dialog.accept();
    });
    poll.start(10);
    dialog.wait();
}

bool isWaitingForJob()
{
    return std::ranges::any_of(QApplication::topLevelWidgets(),
                               [](const QWidget* window) { return dynamic_cast<const JobDialog*>(window) != nullptr; });
}

} // namespace starwright
