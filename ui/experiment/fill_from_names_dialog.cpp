#include "ui/experiment/fill_from_names_dialog.h"

#include "core/formats/sheets/targets.h"
#include "ui/common/wording.h"

#include <QComboBox>
#include <QDialogButtonBox>
#include <QFormLayout>
#include <QLabel>
#include <QPushButton>
#include <QTreeWidget>

namespace spotcheck {

FillFromNamesDialog::FillFromNamesDialog(std::span<const NamePart> parts, std::vector<SheetColumn> present,
                                         QWidget* parent)
    : QDialog(parent), m_present(std::move(present)),
      m_parts(named(new QTreeWidget, "nameParts", tr("The part of the names that is used"))),
      m_heading(named(new QComboBox, "nameColumn", tr("A new heading, or a column to overwrite"))) {
    setWindowTitle(tr("Fill from Names"));
    m_parts->setHeaderLabels({tr("Part"), tr("Values"), tr("Which are")});
    m_parts->setRootIsDecorated(false);
    for (const NamePart& part : parts) {
        std::vector<std::string> distinct;
        for (const std::string& value : part.values)
            findOrAdd(distinct, value);
        new QTreeWidgetItem(m_parts, {inWords(part.title), QString::number(distinct.size()),
                                      shortened(qt(joined(distinct)))});
    }
    m_parts->setCurrentItem(m_parts->topLevelItem(0));
    for (const int column : {0, 1})
        m_parts->resizeColumnToContents(column);
    m_heading->setEditable(true);
    for (const SheetColumn& own : m_present)
        if (own.kind != SheetColumn::Kind::Slide && own.kind != SheetColumn::Kind::Blocks)
            m_heading->addItem(own.title());
    m_heading->setCurrentIndex(-1);
    m_heading->setFocus();

    QLabel* advice = plainLabel();
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
    auto* form = new QFormLayout(this);
    form->addRow(m_parts);
    form->addRow(tr("Into the column"), m_heading);
    form->addRow(advice);
    form->addRow(buttons);
    const auto validate = [=, this] {
        advice->setText(problem());
        buttons->button(QDialogButtonBox::Ok)->setEnabled(advice->text().isEmpty());
    };
    connect(m_heading, &QComboBox::currentTextChanged, this, validate);
    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    validate();
    resize(680, 380);
}

std::size_t FillFromNamesDialog::part() const {
    return m_parts->currentIndex().row();
}

SheetColumn FillFromNamesDialog::column() const {
    const SheetColumn typed = SheetColumn::headed(m_heading->currentText().trimmed());
    const auto same = std::ranges::find_if(
        m_present, [&](const SheetColumn& own) { return equalIgnoringCase(own.name, typed.name); });
    return same == m_present.end() ? typed : *same;
}

QString FillFromNamesDialog::problem() const {
    const SheetColumn chosen = column();
    if (chosen.name.empty())
        return tr("Type a heading, such as Group or Minutes.");
    const bool isTaken = chosen.kind == SheetColumn::Kind::Slide ||
                         (chosen.kind == SheetColumn::Kind::Own && isReservedColumn(chosen.name));
    return isTaken ? tr("The heading %1 is taken.").arg(qt(chosen.name)) : QString();
}

} // namespace spotcheck
