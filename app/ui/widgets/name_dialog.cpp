#include "ui/widgets/name_dialog.h"

#include <QCoreApplication>
#include <QFileInfo>
#include <QInputDialog>
#include <QLabel>
#include <QMessageBox>

namespace burnish {
namespace {

// Wide enough for the window title.
constexpr int nameDialogWidth = 340;

class NameDialog {
    Q_DECLARE_TR_FUNCTIONS(NameDialog)
};

}  // namespace

QString promptForSaveName(QWidget* parent, const QString& title, const QString& suggestion,
                          const std::function<QString(const QString& name)>& getPath) {
    QInputDialog dialog(parent);
    dialog.setWindowTitle(title);
    dialog.setLabelText(NameDialog::tr("Name"));
    dialog.setOkButtonText(NameDialog::tr("Save"));
    dialog.setTextValue(suggestion);
    dialog.findChild<QLabel*>()->setMinimumWidth(nameDialogWidth);
    QString name = dialog.exec() == QDialog::Accepted ? dialog.textValue().trimmed() : QString();
    if (name.isEmpty() || !QFileInfo::exists(getPath(name))) return name;

    QMessageBox question(QMessageBox::Question, title,
                         NameDialog::tr("You already have one called “%1”. Replace it?").arg(name),
                         QMessageBox::Yes | QMessageBox::No, parent);
    question.setTextFormat(Qt::PlainText);
    question.setDefaultButton(QMessageBox::No);
    return question.exec() == QMessageBox::Yes ? name : QString();
}

}  // namespace burnish
