#include "ui/shell/columns_dialog.h"

#include "core/base/progress.h"
#include "ui/common/wording.h"

#include <QComboBox>
#include <QCryptographicHash>
#include <QDialogButtonBox>
#include <QHeaderView>
#include <QLabel>
#include <QPushButton>
#include <QSettings>
#include <QTableWidget>
#include <QVBoxLayout>

namespace spotcheck {
namespace {

constexpr const char* settingsGroup = "columns";

QString settingFor(const std::vector<std::string>& headings) {
    const QByteArray digest =
        QCryptographicHash::hash(QByteArray::fromStdString(joined(headings)), QCryptographicHash::Sha256);
    return QStringLiteral("%1/%2").arg(settingsGroup, digest.toHex());
}

} // namespace

ColumnsDialog::ColumnsDialog(const Path& file, const TablePreview& preview, QWidget* parent)
    : QDialog(parent), m_headings(preview.headings) {
    setWindowTitle(tr("Which Column Is Which?"));
    const std::array roles{std::pair{"", tr("Not used")},
                           std::pair{"id", tr("Probe ID")},
                           std::pair{"name", tr("Gene name")},
                           std::pair{"cy3_fg", tr("Cy3 foreground")},
                           std::pair{"cy3_bg", tr("Cy3 background")},
                           std::pair{"cy5_fg", tr("Cy5 foreground")},
                           std::pair{"cy5_bg", tr("Cy5 background")},
                           std::pair{"ch1_fg", tr("Foreground, one colour")},
                           std::pair{"ch1_bg", tr("Background, one colour")},
                           std::pair{"block", tr("Block")},
                           std::pair{"row", tr("Row")},
                           std::pair{"column", tr("Column")},
                           std::pair{"flags", tr("Flags (0 is good)")}};
    const auto width = static_cast<int>(m_headings.size());
    auto* table = new QTableWidget(static_cast<int>(preview.rows.size()) + 1, width);
    table->setAccessibleName(tr("The first rows"));
    table->setEditTriggers(QAbstractItemView::NoEditTriggers);
    table->verticalHeader()->hide();
    table->horizontalHeader()->setDefaultSectionSize(160);
    QLabel* problemLabel = plainLabel();
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
    const auto validate = [=, this] {
        problemLabel->setText(problem());
        buttons->button(QDialogButtonBox::Ok)->setEnabled(problemLabel->text().isEmpty());
    };
    for (int column = 0; column < width; ++column) {
        table->setHorizontalHeaderItem(column, new QTableWidgetItem(qt(m_headings[column])));
        auto* role = m_roles.emplace_back(new QComboBox);
        role->setAccessibleName(qt(m_headings[column]));
        for (const auto& [name, title] : roles)
            role->addItem(title, QString(name));
        role->setCurrentIndex(std::max(0, role->findData(qt(lowerCase(m_headings[column])))));
        role->setEnabled(!m_headings[column].empty());
        table->setCellWidget(0, column, role);
        connect(role, &QComboBox::currentIndexChanged, this, validate);
        for (int row = 1; const std::vector<std::string>& cells : preview.rows)
            table->setItem(row++, column,
                           new QTableWidgetItem(column < std::ssize(cells) ? qt(cells[column]) : QString()));
    }
    auto* layout = new QVBoxLayout(this);
    layout->addWidget(plainLabel(tr("%1 is in no known format. Say what its columns hold. The answer is "
                                    "remembered for tables with the same headings.")
                                     .arg(qtPath(file.filename()))));
    layout->addWidget(table);
    layout->addWidget(problemLabel);
    layout->addWidget(buttons);
    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    validate();
    resize(std::clamp(160 * width + 40, 560, 1200), 440);
}

GivenColumns ColumnsDialog::columns() const {
    GivenColumns given;
    for (std::size_t i = 0; i < m_roles.size(); ++i)
        if (m_roles[i]->currentIndex() > 0)
            given[m_roles[i]->currentData().toString().toStdString()] = m_headings[i];
    return given;
}

QString ColumnsDialog::problem() const {
    const GivenColumns given = columns();
    if (std::ranges::count_if(m_roles, [](const QComboBox* role) { return role->currentIndex() > 0; }) >
        std::ssize(given))
        return tr("Two columns cannot hold the same.");
    const auto has = [&](const std::string& name) { return given.contains(name); };
    const bool lacksForeground =
        std::ranges::any_of(std::array{"cy3", "cy5", "ch1"}, [&](const std::string& channel) {
            return has(channel + "_bg") && !has(channel + "_fg");
        });
    if (lacksForeground || has("ch1_fg") == (has("cy3_fg") || has("cy5_fg")))
        return tr("Choose the foreground of each dye, or of the one colour.");
    if (has("cy3_fg") && has("cy5_fg") && has("cy3_bg") != has("cy5_bg"))
        return tr("Choose the background of both dyes, or of neither.");
    return {};
}

GivenColumns ColumnsDialog::ask(const Path& file, QWidget* parent) {
    const auto preview = previewOf(file);
    if (!preview)
        return {};
    QVariantMap answer = QSettings().value(settingFor(preview->headings)).toMap();
    if (answer.empty()) {
        ColumnsDialog dialog(file, *preview, parent);
        if (dialog.exec() != QDialog::Accepted)
            throw Cancelled();
        for (const auto& [name, heading] : dialog.columns())
            answer[qt(name)] = qt(heading);
        QSettings().setValue(settingFor(preview->headings), answer);
    }
    GivenColumns given;
    for (const QString& name : answer.keys())
        given[name.toStdString()] = answer[name].toString().toStdString();
    return given;
}

void ColumnsDialog::forgetAnswers() {
    QSettings().remove(settingsGroup);
}

} // namespace spotcheck
