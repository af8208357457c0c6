#include "ui/genes/contrast_bar.h"

#include "ui/common/choices.h"
#include "ui/common/wording.h"
#include "ui/document/document.h"
#include "ui/document/edits.h"
#include "ui/genes/contrast_dialog.h"

#include <QHBoxLayout>
#include <QLabel>
#include <QMenu>
#include <QToolButton>

namespace spotcheck {
namespace {

QString withoutMnemonics(QString text) {
    return text.replace('&', "&&");
}

Factors factorsOf(const Analysis& analysis) {
    return Factors(analysis.experiment, analysis.matrix ? analysis.matrix->printRunOf : std::vector<int>());
}

Adjustment toggled(const Adjustment& adjustment, const std::string& column) {
    std::vector<std::string> columns = adjustment.value_or(std::vector<std::string>());
    if (std::erase(columns, column) == 0)
        columns.push_back(column);
    return columns;
}

} // namespace

ContrastBar::ContrastBar(Document& document)
    : m_document(document), m_contrasts(named(new QComboBox, "compare", tr("The contrast that is shown"))),
      m_build(named(new QToolButton, "buildContrast",
                    tr("Build a contrast from the columns of the sample sheet"))),
      m_remove(named(new QToolButton, "removeContrast", tr("Remove the contrast that is shown"))),
      m_adjust(named(new QToolButton, "allowFor",
                     tr("The further columns that the model adjusts for, such as a batch or a patient"))),
      m_columns(new QMenu(this)), m_model(plainLabel()) {
    m_contrasts->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    m_build->setText(tr("Choose…"));
    m_remove->setText(tr("Remove"));
    m_adjust->setMenu(m_columns);
    m_adjust->setPopupMode(QToolButton::InstantPopup);
    m_model->setObjectName("model");
    m_model->setTextInteractionFlags(Qt::TextSelectableByMouse);

    auto* row = new QHBoxLayout;
    row->addWidget(new QLabel(tr("Compare")));
    row->addWidget(m_contrasts, 1);
    for (QToolButton* button : {m_build, m_remove, m_adjust})
        row->addWidget(button);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addLayout(row);
    layout->addWidget(m_model);

    connect(m_contrasts, &QComboBox::activated, &document, &Document::showContrast);
    connect(m_build, &QToolButton::clicked, this, &ContrastBar::build);
    connect(m_remove, &QToolButton::clicked, this, &ContrastBar::removeShown);
    connect(m_columns, &QMenu::aboutToShow, this, &ContrastBar::fillColumnMenu);
    connect(&document, &Document::analysisChanged, this, &ContrastBar::refresh);
    refresh();
}

void ContrastBar::refresh() {
    const CallOptions& options = m_document.project().settings.call;
    const Calls* calls = m_document.calls();
    const bool hasContrasts =
        options.filter != Filter::AboveControls && !m_document.analysis().experiment.empty();
    QStringList texts;
    for (const std::string& contrast : options.contrasts)
        texts << qt(contrast);
    if (texts.empty())
        texts << (calls && hasContrasts ? tr("%1 (automatic)").arg(qt(calls->table.contrast.text()))
                                        : tr("nothing yet"));
    replaceChoices(*m_contrasts, texts);
    m_contrasts->setCurrentIndex(
        std::min(static_cast<int>(m_document.contrastInView()), m_contrasts->count() - 1));
    m_remove->setEnabled(!options.contrasts.empty());

    const QString columns = !options.adjustment           ? tr("automatic")
                            : options.adjustment->empty() ? tr("nothing")
                                                          : qt(joined(*options.adjustment));
    constexpr int mostLetters = 30;
    m_adjust->setText(
        withoutMnemonics(tr("Adjust for: %1")
                             .arg(fontMetrics().elidedText(columns, Qt::ElideRight,
                                                           mostLetters * fontMetrics().averageCharWidth()))));
    m_model->setText(calls && calls->model ? inWords(*calls->model) : QString());
    m_model->setVisible(!m_model->text().isEmpty());
    setEnabled(hasContrasts);
}

void ContrastBar::build() {
    const Calls* calls = m_document.calls();
    auto* dialog =
        new ContrastDialog(factorsOf(m_document.analysis()), calls ? &calls->comparison : nullptr, this);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    connect(dialog, &ContrastDialog::chosen, this, &ContrastBar::take);
    dialog->open();
}

void ContrastBar::take(const std::string& contrast, bool keepsShown) {
    std::vector<std::string> contrasts = m_document.project().settings.call.contrasts;
    if (const Calls* calls = m_document.calls(); calls && contrasts.empty())
        contrasts.push_back(calls->table.contrast.text());
    auto place = std::ranges::find(contrasts, contrast);
    if (place == contrasts.end()) {
        place = keepsShown || contrasts.empty() ? contrasts.emplace(contrasts.end())
                                                : contrasts.begin() + m_contrasts->currentIndex();
        *place = contrast;
    }
    setContrasts(contrasts, place - contrasts.begin());
}

void ContrastBar::removeShown() {
    std::vector<std::string> contrasts = m_document.project().settings.call.contrasts;
    contrasts.erase(contrasts.begin() + m_contrasts->currentIndex());
    setContrasts(contrasts, 0);
}

void ContrastBar::setContrasts(const std::vector<std::string>& contrasts, std::size_t shown) {
    if (contrasts != m_document.project().settings.call.contrasts)
        editProject(m_document, tr("Change Contrasts"),
                    [&](Project& project) { project.settings.call.contrasts = contrasts; });
    m_document.showContrast(shown);
    refresh();
}

void ContrastBar::fillColumnMenu() {
    const Adjustment& present = m_document.project().settings.call.adjustment;
    const auto offer = [&](const QString& title, bool isChecked, const Adjustment& adjustment) {
        QAction* action = m_columns->addAction(withoutMnemonics(title), this, [this, adjustment] {
            Settings settings = m_document.project().settings;
            settings.call.adjustment = adjustment;
            m_document.setSettings(settings);
        });
        action->setCheckable(true);
        action->setChecked(isChecked);
    };
    m_columns->clear();
    offer(tr("The Columns That Show an Effect"), !present, std::nullopt);
    offer(tr("No Column"), present && present->empty(), std::vector<std::string>());
    m_columns->addSeparator();
    const Factors factors = factorsOf(m_document.analysis());
    for (const Factor& factor : factors.columns)
        if (factor.values.size() > 1 && (!factor.namesTheArrays() || factor.isMeasurement()))
            offer(qt(factor.column), present && std::ranges::count(*present, factor.column) > 0,
                  toggled(present, factor.column));
}

} // namespace spotcheck
