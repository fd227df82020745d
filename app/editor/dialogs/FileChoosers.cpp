#include "editor/dialogs/FileChoosers.h"

#include "core/Tr.h"
#include "editor/dialogs/Messages.h"
#include "editor/shell/Theme.h"

#include <QAbstractFileIconProvider>
#include <QFileDialog>
#include <QHeaderView>
#include <QLineEdit>
#include <QSettings>

namespace starwright {
namespace {

constexpr auto folderKey = "files/lastFolder";

class FileIcons : public QAbstractFileIconProvider {
public:
    QIcon icon(IconType type) const override { return type == File ? m_file : m_folder; }
    QIcon icon(const QFileInfo& info) const override { return info.isDir() ? m_folder : m_file; }

private:
    QIcon m_file = themeIcon("file");
    QIcon m_folder = themeIcon("folder");
};

/// The desktop's file dialog, or where there is none, Qt's own with our icons and with room for its columns.
/// The icons are its first base because they must outlive the dialog.
class FileDialog : private FileIcons, public QFileDialog {
public:
    FileDialog(QWidget* parent, const QString& title)
        : QFileDialog(parent, title)
    {
        setIconProvider(this);
        resize(800, 480);
        if (auto* columns = findChild<QHeaderView*>()) {
            columns->setStretchLastSection(false);
            columns->setSectionResizeMode(QHeaderView::ResizeToContents);
            columns->setSectionResizeMode(0, QHeaderView::Stretch);
            columns->hideSection(2); // The type, which would call a galaxy a database.
            // Qt 6.4 can leave the folders of a typed path selected, and Enter then opens one instead of the file.
            connect(findChild<QLineEdit*>(), &QLineEdit::textEdited, columns->selectionModel(),
                    &QItemSelectionModel::clearSelection);
        }
    }
};

QStringList choose(QFileDialog& dialog, const QString& suggestion)
{
    dialog.setDirectory(QSettings().value(folderKey, QDir::currentPath()).toString());
    dialog.selectFile(suggestion);
    if (dialog.exec() != QDialog::Accepted)
        return {};
    QSettings().setValue(folderKey, QFileInfo(dialog.selectedFiles().value(0)).absolutePath());
    return dialog.selectedFiles();
}

} // namespace

QStringList chooseFilesToRead(QWidget* parent, const QString& title, const QStringList& filters, bool allowsSeveral)
{
    FileDialog dialog(parent, title);
    dialog.setNameFilters(filters + QStringList{Tr::tr("All files (*)")});
    dialog.setFileMode(allowsSeveral ? QFileDialog::ExistingFiles : QFileDialog::ExistingFile);
    return choose(dialog, {});
}

QString chooseFileToWrite(QWidget* parent, const QString& title, const QString& filter, const QString& suggestion)
{
    FileDialog dialog(parent, title);
    dialog.setNameFilter(filter);
    dialog.setAcceptMode(QFileDialog::AcceptSave);
    dialog.setDefaultSuffix(QFileInfo(suggestion).suffix());
    QString path = choose(dialog, suggestion).value(0);
    const QString ending = u'.' + dialog.defaultSuffix();
    if (path.isEmpty() || path.endsWith(ending, Qt::CaseInsensitive))
        return path;

    // The dialog takes the end of "Rim 1.5" for an extension, so it neither adds ours nor asks about the whole name.
    const QFileInfo file(path + ending);
    const bool mayWrite = !file.exists()
                          || ask(parent, Tr::tr("Replace %1?").arg(file.fileName()),
                                 Tr::tr("A file of this name already exists."), QMessageBox::Yes | QMessageBox::No)
                                 == QMessageBox::Yes;
    return mayWrite ? file.filePath() : QString();
}

QString chooseFolder(QWidget* parent, const QString& title)
{
    FileDialog dialog(parent, title);
    dialog.setFileMode(QFileDialog::Directory);
    dialog.setOption(QFileDialog::ShowDirsOnly);
    return choose(dialog, {}).value(0);
}

QString suggestedName(const QString& galaxyPath, const QString& extension)
{
    return (galaxyPath.isEmpty() ? Tr::tr("Untitled") : QFileInfo(galaxyPath).completeBaseName()) + u'.' + extension;
}

} // namespace starwright
