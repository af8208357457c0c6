#include "ui/genes/contrast_dialog.h"

#include "core/design/contrasts.h"
#include "core/design/group_design.h"
#include "ui/common/choices.h"
#include "ui/common/wording.h"

#include <QDialogButtonBox>
#include <QFormLayout>
#include <QLabel>
#include <QListWidget>
#include <QPushButton>

#include <numeric>

namespace spotcheck {
namespace {

constexpr int stateAtPressRole = Qt::UserRole + 1;

void addValue(QListWidget& list, const QString& text, int value, bool isTicked) {
    auto* item = new QListWidgetItem(text, &list);
    item->setData(Qt::UserRole, value);
    item->setFlags(Qt::ItemIsEnabled | Qt::ItemIsUserCheckable);
    item->setCheckState(isTicked ? Qt::Checked : Qt::Unchecked);
}

/// A click on a row picks it alone; its box adds it to the others.
void pickOnClick(QListWidget& list) {
    QObject::connect(&list, &QListWidget::itemPressed,
                     [](QListWidgetItem* item) { item->setData(stateAtPressRole, item->checkState()); });
    QObject::connect(&list, &QListWidget::itemClicked, [&list](const QListWidgetItem* item) {
        const bool wasItsBox = item->data(stateAtPressRole).toInt() != item->checkState();
        for (int row = 0; !wasItsBox && row < list.count(); ++row)
            list.item(row)->setCheckState(list.item(row) == item ? Qt::Checked : Qt::Unchecked);
    });
}

} // namespace

ContrastDialog::ContrastDialog(Factors factors, const Comparison* shown, QWidget* parent)
    : QDialog(parent), m_factors(std::move(factors)), m_form(new QFormLayout(this)),
      m_question(named(new QComboBox, "question", tr("What is asked of each gene"))),
      m_column(named(new QComboBox, "column", tr("The column whose values are compared"))),
      m_lists(new QWidget), m_numerator(named(new QListWidget, "numerator",
                                              tr("Up means more in these. Tick several for their mean."))),
      m_denominator(named(new QListWidget, "denominator",
                          tr("What they are compared with. Tick several for their mean."))),
      m_second(new QWidget), m_secondTitle(new QLabel),
      m_secondColumn(named(new QComboBox, "secondColumn", tr("A second column"))),
      m_within(named(new QComboBox, "within", tr("A value of the second column"))),
      m_thanTitle(new QLabel(tr("than in"))),
      m_than(named(new QComboBox, "than", tr("Another value of the second column"))),
      m_preview(plainLabel()) {
    setWindowTitle(tr("Choose a Contrast"));
    m_question->addItems({tr("Which genes differ between two groups?"),
                          tr("In which genes does that difference depend on another column? (interaction)"),
                          tr("Which genes differ between any of the groups? (F-test)"),
                          tr("Which genes rise or fall steadily with time, dose or another number?")});
    m_preview->setObjectName("preview");
    layOut();

    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
    for (const bool keepsShown : {false, true}) {
        QPushButton* button = buttons->addButton(keepsShown ? tr("Add to the Others") : tr("Compare"),
                                                 QDialogButtonBox::AcceptRole);
        button->setObjectName(keepsShown ? "add" : "use");
        button->setHidden(keepsShown && !shown);
        connect(button, &QPushButton::clicked, this,
                [this, keepsShown] { Q_EMIT chosen(m_contrast, keepsShown); });
        m_buttons << button;
    }
    m_form->addRow(buttons);
    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);

    offerColumns(*m_column, std::nullopt);
    // The column with the fewest values is the likeliest to hold the groups.
    for (int item = 0; item < m_column->count(); ++item)
        if (m_column->itemText(item) != qt(printRunHeading) &&
            valuesOffered(m_column->itemData(item).toInt()).size() <
                valuesOffered(m_column->currentData().toInt()).size())
            m_column->setCurrentIndex(item);
    if (const int item = shown ? m_column->findData(shown->columns.front()) : -1; item >= 0)
        m_column->setCurrentIndex(item);
    connect(m_column, &QComboBox::activated, this, &ContrastDialog::offerValues);
    connect(m_secondColumn, &QComboBox::activated, this, &ContrastDialog::offerSecondValues);
    connect(m_question, &QComboBox::activated, this, &ContrastDialog::offerSecondValues);
    for (const QComboBox* box : {m_within, m_than})
        connect(box, &QComboBox::activated, this, &ContrastDialog::refresh);
    for (QListWidget* list : {m_numerator, m_denominator}) {
        pickOnClick(*list);
        connect(list, &QListWidget::itemChanged, this, &ContrastDialog::refresh);
    }
    offerValues();
}

void ContrastDialog::layOut() {
    auto* lists = new QHBoxLayout(m_lists);
    lists->setContentsMargins({});
    lists->addWidget(m_numerator);
    lists->addWidget(new QLabel(tr("against")));
    lists->addWidget(m_denominator);
    auto* second = new QHBoxLayout(m_second);
    second->setContentsMargins({});
    second->addWidget(m_secondColumn, 1);
    second->addWidget(m_within, 1);
    second->addWidget(m_thanTitle);
    second->addWidget(m_than, 1);
    m_form->addRow(tr("Question"), m_question);
    m_form->addRow(tr("Column"), m_column);
    m_form->addRow(tr("Groups"), m_lists);
    m_form->addRow(m_secondTitle, m_second);
    m_preview->setMinimumHeight(3 * fontMetrics().lineSpacing());
    m_form->addRow(m_preview);
}

ContrastDialog::Question ContrastDialog::question() const {
    return static_cast<Question>(m_question->currentIndex());
}

/// A common reference comes last, since it is seldom one side of a contrast.
std::vector<int> ContrastDialog::valuesOffered(int column) const {
    std::vector<int> values(valuesIn(m_factors, column).size());
    std::ranges::iota(values, 0);
    if (const std::vector<int> common = m_factors.groupsOnEverySlide();
        column == Level::dyeGroups && common.size() == 1)
        std::ranges::stable_partition(values, [&](int value) { return value != common.front(); });
    return values;
}

void ContrastDialog::offerColumns(QComboBox& box, std::optional<int> except) const {
    for (int column = Level::dyeGroups; column < std::ssize(m_factors.columns); ++column)
        if (column != except && valuesIn(m_factors, column).size() > 1)
            box.addItem(column == Level::dyeGroups ? tr("Samples in Cy3 and Cy5")
                                                   : qt(headingOf(m_factors, column)),
                        column);
}

void ContrastDialog::offerValues() {
    if (m_column->count() == 0)
        return refresh();
    const int column = m_column->currentData().toInt();
    const std::vector<int> values = valuesOffered(column);
    const std::vector<std::string>& names = valuesIn(m_factors, column);
    const int baseline = baselineIn(m_factors, column);
    const auto other = std::ranges::find_if(values, [&](int value) { return value != baseline; });
    const QSignalBlocker quietNumerator(m_numerator), quietDenominator(m_denominator);
    m_numerator->clear();
    m_denominator->clear();
    for (const int value : values) {
        addValue(*m_numerator, qt(names[value]), value, value == *other);
        addValue(*m_denominator, qt(names[value]), value, value == baseline);
    }
    m_secondColumn->clear();
    m_secondColumn->addItem(tr("all arrays"));
    offerColumns(*m_secondColumn, column);
    offerSecondValues();
}

void ContrastDialog::offerSecondValues() {
    m_within->clear();
    m_than->clear();
    if (m_secondColumn->currentIndex() > 0) {
        const int column = m_secondColumn->currentData().toInt();
        for (const int value : valuesOffered(column))
            for (QComboBox* box : {m_within, m_than})
                box->addItem(qt(valuesIn(m_factors, column)[value]), value);
        m_than->setCurrentIndex(m_than->findData(baselineIn(m_factors, column)));
        m_within->setCurrentIndex(m_than->currentIndex() == 0 ? 1 : 0);
    }
    refresh();
}

GroupSet ContrastDialog::tickedIn(const QListWidget& list, const QComboBox& within) const {
    GroupSet set;
    for (int row = 0; row < list.count(); ++row) {
        if (list.item(row)->checkState() != Qt::Checked)
            continue;
        std::vector<Level>& levels = set.emplace_back();
        if (within.count() > 0)
            levels.push_back({m_secondColumn->currentData().toInt(), within.currentData().toInt()});
        levels.push_back({m_column->currentData().toInt(), list.item(row)->data(Qt::UserRole).toInt()});
    }
    if (set.empty())
        throw Error(Message("Tick at least one group on each side."));
    return set;
}

Comparison ContrastDialog::comparison() const {
    if (m_column->count() == 0)
        throw Error(Message("The sample sheet has no column with two values. Add one under Experiment."));
    const std::string heading = headingOf(m_factors, m_column->currentData().toInt());
    if (question() == Question::Any)
        return parseComparison(m_factors, std::string(Contrast::anyPrefix) + heading);
    if (question() == Question::Slope)
        return parseComparison(m_factors, std::string(Contrast::slopePrefix) + heading);
    std::vector sets{tickedIn(*m_numerator, *m_within), tickedIn(*m_denominator, *m_within)};
    if (question() == Question::Interaction) {
        if (m_than->count() == 0)
            throw Error(Message("Choose the other column."));
        sets.insert(sets.end(), {tickedIn(*m_numerator, *m_than), tickedIn(*m_denominator, *m_than)});
    }
    return ratioOfSets(m_factors, sets);
}

void ContrastDialog::refresh() {
    const bool isInteraction = question() == Question::Interaction;
    const bool hasSides = isInteraction || question() == Question::Difference;
    m_form->setRowVisible(m_lists, hasSides);
    m_form->setRowVisible(m_second, hasSides && m_secondColumn->count() > 1);
    m_secondTitle->setText(isInteraction ? tr("Larger in") : tr("Among"));
    m_secondColumn->setItemText(0, isInteraction ? tr("choose a column") : tr("all arrays"));
    m_within->setVisible(m_within->count() > 0);
    for (QWidget* widget : std::initializer_list<QWidget*>{m_thanTitle, m_than})
        widget->setVisible(isInteraction && m_than->count() > 0);
    m_contrast.clear();
    try {
        const Comparison built = comparison();
        std::ignore = groupDesignOf(m_factors, built, {std::vector(m_factors.arrays, false)});
        m_contrast = built.contrast.text();
        m_preview->setText(directionText(built.contrast));
    } catch (const Error& error) {
        m_preview->setText(inWords(error));
    }
    for (QPushButton* button : std::as_const(m_buttons))
        button->setEnabled(!m_contrast.empty());
    m_buttons.front()->setDefault(true);
}

} // namespace spotcheck
