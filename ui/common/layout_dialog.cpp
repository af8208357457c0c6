#include "ui/common/layout_dialog.h"

#include "core/formats/layouts/described_layout.h"
#include "core/formats/layouts/gal.h"
#include "core/formats/text/output_files.h"
#include "core/model/expectation.h"
#include "ui/common/file_dialogs.h"
#include "ui/common/layout_preview.h"
#include "ui/common/wording.h"

#include <QDialogButtonBox>
#include <QFormLayout>
#include <QLabel>
#include <QLineEdit>
#include <QPlainTextEdit>
#include <QPushButton>
#include <QSpinBox>

namespace spotcheck {
namespace {

QSpinBox* countBox(int value) {
    constexpr int mostBlocksInALine = 200;
    auto* box = new QSpinBox;
    box->setRange(1, mostBlocksInALine);
    box->setValue(value);
    return box;
}

} // namespace

LayoutDialog::LayoutDialog(const LayoutShape& start, QWidget* parent)
    : QDialog(parent), m_blocksDown(countBox(start.blocks.rows)),
      m_blocksAcross(countBox(start.blocks.columns)),
      m_rows(new QLineEdit(QString::number(start.spots.rows))),
      m_columns(new QLineEdit(QString::number(start.spots.columns))), m_gap(new QDoubleSpinBox),
      m_names(new QPlainTextEdit), m_preview(new LayoutPreview), m_summary(plainLabel()) {
    setWindowTitle(tr("Describe the Layout"));
    m_gap->setRange(0, 50);
    m_gap->setSingleStep(0.5);
    m_gap->setValue(LayoutDescription().gapPitches);
    m_names->setLineWrapMode(QPlainTextEdit::NoWrap);
    m_names->setPlaceholderText(
        tr("Paste cells from a spreadsheet: a map of the array or of one block, or a table with Well and "
           "Name, or with Row, Column and Name. Empty cells are unprinted."));
    const QString sizesHint = tr("One number for all blocks, or one for each, as in 3, 4, 3");

    auto* form = new QFormLayout;
    form->addRow(tr("Blocks down"), named(m_blocksDown, "blocksDown", tr("Blocks down")));
    form->addRow(tr("Rows in a block"), named(m_rows, "rows", sizesHint));
    form->addRow(tr("Blocks across"), named(m_blocksAcross, "blocksAcross", tr("Blocks across")));
    form->addRow(tr("Columns in a block"), named(m_columns, "columns", sizesHint));
    form->addRow(plainLabel(sizesHint));
    form->addRow(tr("Gap between blocks"), named(m_gap, "gap", tr("Roughly, in spot spacings. 0 is no gap")));
    form->addRow(named(m_names, "names", tr("Names of the spots")));
    auto* sides = new QHBoxLayout;
    sides->addLayout(form, 2);
    sides->addWidget(m_preview, 3);
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
    m_save = buttons->addButton(tr("Save as GAL…"), QDialogButtonBox::AcceptRole);
    m_save->setObjectName("save");
    auto* layout = new QVBoxLayout(this);
    layout->addLayout(sides, 1);
    layout->addWidget(m_summary);
    layout->addWidget(buttons);
    resize(940, 520);

    for (const QSpinBox* box : {m_blocksDown, m_blocksAcross})
        connect(box, &QSpinBox::valueChanged, this, &LayoutDialog::refresh);
    for (const QLineEdit* line : {m_rows, m_columns})
        connect(line, &QLineEdit::textChanged, this, &LayoutDialog::refresh);
    connect(m_gap, &QDoubleSpinBox::valueChanged, this, &LayoutDialog::refresh);
    connect(m_names, &QPlainTextEdit::textChanged, this, &LayoutDialog::refresh);
    connect(buttons, &QDialogButtonBox::accepted, this, &LayoutDialog::save);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    refresh();
}

void LayoutDialog::refresh() {
    try {
        const LayoutDescription description{
            parseBlockSizes(m_rows->text().toStdString(), m_blocksDown->value()),
            parseBlockSizes(m_columns->text().toStdString(), m_blocksAcross->value()), m_gap->value()};
        m_layout = describedLayout(description, m_names->toPlainText().toStdString());
        const auto dark = std::ranges::count(m_layout.probes, Expectation::Dark, expectationOf);
        m_summary->setText(tr("Blocks: %1. Positions: %2. Unprinted or negative: %3.")
                               .arg(m_layout.blocks.size())
                               .arg(m_layout.probes.size())
                               .arg(dark));
    } catch (const Error& error) {
        m_layout = {};
        m_summary->setText(inWords(error));
    }
    m_preview->showLayout(m_layout);
    m_save->setEnabled(!m_layout.blocks.empty());
}

void LayoutDialog::save() try {
    m_saved = chooseFileToSave(this, tr("Save as GAL"), "layout", {{tr("GenePix array list"), "gal"}});
    if (m_saved.empty())
        return;
    writeFile(m_saved, galText(m_layout, {}));
    accept();
} catch (const Error& error) {
    showError(this, inWords(error));
}

} // namespace spotcheck
