#include "ui/slide/scan_settings_dialog.h"

#include "ui/common/setup_form.h"
#include "ui/common/wording.h"

#include <QCheckBox>
#include <QDialogButtonBox>
#include <QFormLayout>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>

namespace spotcheck {

ScanSettingsDialog::ScanSettingsDialog(const SlideSource& source, QWidget* parent)
    : QDialog(parent), m_form(new SetupForm(source, SetupForm::Scope::Scans)),
      m_all(new QCheckBox(tr("For every slide, but for the counterstain"))) {
    setWindowTitle(tr("Scan Settings"));
    m_counterstain = addFileRow(static_cast<QFormLayout*>(m_form->layout()), tr("Counterstain"),
                                source.counterstain, source.mainFile().parent_path());
    m_counterstain->setPlaceholderText(tr("Optional: a scan of the printed DNA, such as with SYBR green"));
    m_all->setChecked(true);
    const QString advice = tr(
        "A new GAL, layout or way of reading the scan finds the grid again. Labels stay with their pixels.");
    QLabel* hint = plainLabel(advice);
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
    auto* layout = new QVBoxLayout(this);
    for (QWidget* widget : std::initializer_list<QWidget*>{m_form, m_all, hint, buttons})
        layout->addWidget(widget);
    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(m_form, &SetupForm::changed, this, [this, hint, buttons, advice] {
        hint->setText(m_form->problem().isEmpty() ? advice : m_form->problem());
        buttons->button(QDialogButtonBox::Ok)->setEnabled(m_form->problem().isEmpty());
    });
}

ScanSetup ScanSettingsDialog::appliedTo(const ScanSetup& setup) const {
    return m_form->appliedTo(setup);
}

Path ScanSettingsDialog::counterstain() const {
    return toPath(m_counterstain->text().trimmed());
}

bool ScanSettingsDialog::forAllSlides() const {
    return m_all->isChecked();
}

} // namespace spotcheck
