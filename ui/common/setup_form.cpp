#include "ui/common/setup_form.h"

#include "ui/common/layout_dialog.h"
#include "ui/common/wording.h"

#include <QCheckBox>
#include <QComboBox>
#include <QFileDialog>
#include <QFormLayout>
#include <QLineEdit>
#include <QPushButton>

namespace spotcheck {
namespace {

template <class Enum>
QComboBox* comboBox(const char* name, const QStringList& choices, Enum current) {
    auto* box = new QComboBox;
    box->setObjectName(name);
    box->addItems(choices);
    box->setCurrentIndex(static_cast<int>(current));
    return box;
}

QLayout* sideBySide(std::initializer_list<QWidget*> widgets) {
    auto* row = new QHBoxLayout;
    for (QWidget* widget : widgets)
        row->addWidget(widget);
    return row;
}

} // namespace

QLineEdit* addFileRow(QFormLayout* form, const QString& title, const Path& file, const Path& folder) {
    auto* path = new QLineEdit(qtPath(file));
    auto* browse = new QPushButton(SetupForm::tr("Choose…"));
    browse->setAutoDefault(false);
    path->setAccessibleName(title);
    QObject::connect(browse, &QPushButton::clicked, path, [path, title, start = qtPath(folder)] {
        if (const QString chosen = QFileDialog::getOpenFileName(path, title, start); !chosen.isEmpty())
            path->setText(chosen);
    });
    form->addRow(title, sideBySide({path, browse}));
    return path;
}

SetupForm::SetupForm(const SlideSource& source, Scope scope)
    : m_shape(new QLineEdit(source.setup.shape ? qt(source.setup.shape->text()) : QString())),
      m_flip(comboBox("flip",
                      {tr("Flipped as found"), tr("Flipped left to right"), tr("Flipped top to bottom")},
                      source.setup.orientation.flip)),
      m_turn(comboBox(
          "turn",
          {tr("Turned as found"), tr("Turned 90° clockwise"), tr("Turned 180°"), tr("Turned 270° clockwise")},
          source.setup.orientation.turn)),
      m_polarity(comboBox("polarity",
                          {tr("Bright or dark spots, as found"), tr("Bright spots"), tr("Dark spots")},
                          source.setup.polarity ? static_cast<int>(*source.setup.polarity) + 1 : 0)),
      m_segmentation(comboBox(
          "segmentation", {tr("Adaptive circle"), tr("Fixed circle"), tr("By intensity"), tr("Mann-Whitney")},
          source.setup.measuring.segmentation)),
      m_summary(comboBox("summary", {tr("Mean"), tr("Median"), tr("Mode")}, source.setup.measuring.summary)),
      m_trust(new QCheckBox(tr("Take the names on trust, without checking them against the slide"))) {
    auto* form = new QFormLayout(this);
    form->setContentsMargins({});
    m_gal = addFileRow(form, tr("GAL"), source.setup.gal, source.mainFile().parent_path());
    m_gal->setObjectName("gal");
    m_gal->setPlaceholderText(tr("Optional: the file that names the spots"));
    m_shape->setObjectName("layout");
    m_shape->setAccessibleName(tr("Layout"));
    m_shape->setPlaceholderText(tr("Optional: block rows x columns : spot rows x columns, as in 4x4:19x21"));
    auto* describe = new QPushButton(tr("Describe…"));
    describe->setAutoDefault(false);
    named(describe, "describeLayout", tr("Make a GAL from the blocks' sizes and a plate map"));
    connect(describe, &QPushButton::clicked, this, &SetupForm::describeLayout);
    form->addRow(tr("Layout"), sideBySide({m_shape, describe}));
    form->addRow(scope == Scope::Scans ? tr("Read the scan") : tr("Read the table"),
                 sideBySide({m_flip, m_turn, m_polarity}));
    form->addRow(QString(), m_trust);
    m_trust->setObjectName("trustNames");
    m_trust->setChecked(source.setup.names == NamePolicy::Trust);
    form->addRow(tr("Measure"), sideBySide({m_segmentation, m_summary}));
    for (QComboBox* box : {m_flip, m_turn, m_polarity, m_segmentation, m_summary})
        box->setAccessibleName(box == m_segmentation || box == m_summary ? tr("Measure")
                                                                         : tr("Read the scan"));
    m_polarity->setVisible(scope == Scope::Scans);
    form->setRowVisible(form->rowCount() - 1, scope == Scope::Scans);
    connect(m_shape, &QLineEdit::textChanged, this, &SetupForm::changed);
}

void SetupForm::describeLayout() {
    LayoutDialog dialog(appliedTo({}).shape.value_or(LayoutShape{{1, 1}, {8, 12}}), this);
    if (dialog.exec() != QDialog::Accepted)
        return;
    m_gal->setText(qtPath(dialog.savedGal()));
    m_shape->clear();
}

ScanSetup SetupForm::appliedTo(ScanSetup setup) const {
    setup.gal = toPath(m_gal->text().trimmed());
    setup.shape = LayoutShape::parse(m_shape->text().toStdString());
    setup.orientation = {static_cast<Flip>(m_flip->currentIndex()),
                         static_cast<Turn>(m_turn->currentIndex())};
    setup.polarity = m_polarity->currentIndex() > 0
                         ? std::optional(static_cast<Polarity>(m_polarity->currentIndex() - 1))
                         : std::nullopt;
    setup.measuring = {static_cast<Segmentation>(m_segmentation->currentIndex()),
                       static_cast<Summary>(m_summary->currentIndex())};
    setup.names = m_trust->isChecked() ? NamePolicy::Trust : NamePolicy::Check;
    return setup;
}

QString SetupForm::problem() const {
    return m_shape->text().trimmed().isEmpty() || appliedTo({}).shape
               ? QString()
               : tr("The layout must be of the form 4x4:19x21.");
}

} // namespace spotcheck
