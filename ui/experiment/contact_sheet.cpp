#include "ui/experiment/contact_sheet.h"

#include "ui/charts/depth_canvas.h"
#include "ui/common/choices.h"
#include "ui/common/icons.h"
#include "ui/common/wording.h"
#include "ui/document/edits.h"
#include "ui/plots/map_chart.h"
#include "ui/slide/slide_picture.h"

#include <QBoxLayout>
#include <QLabel>
#include <QListView>
#include <QPainter>

namespace spotcheck {

namespace {

constexpr QSize contactSize(136, 128);
constexpr double contactScale = 2;
constexpr Chart::Range contactRatios{-1.5, 1.5}; // The same for all, so that a noisy slide stands out.

bool isRatioColumn(const std::string& column) {
    return column == "M" || column == "raw M";
}

QImage mapPicture(const Chart& map) {
    DepthCanvas canvas(contactSize * contactScale);
    const Chart::Range x = map.extent(&Point::x);
    const Chart::Range y = map.extent(&Point::y);
    const QSizeF size = canvas.image().size();
    const double zoom = std::min(size.width() / (x.high - x.low), size.height() / (y.high - y.low));
    for (const Chart::Dot& dot : map.dots)
        canvas.square({static_cast<float>(size.width() / 2 + zoom * (dot.x - std::midpoint(x.low, x.high))),
                       static_cast<float>(size.height() / 2 + zoom * (dot.y - std::midpoint(y.low, y.high)))},
                      static_cast<float>(zoom * map.tileSize->x), dot.colour);
    return canvas.image();
}

/// The overlay for no column. A slide that lacks what is asked for shows its net signal, as does one that is
/// left out.
QImage contactPicture(const Snapshot& snapshot, SlideId slide, const std::string& column) {
    const SlideResults results = snapshot.resultsOf(slide);
    try {
        if (column.empty() && results.slide->grid)
            return slidePicture(
                results, std::make_shared<Pyramid>(std::make_shared<Scan>(scanAsMeasured(*results.slide))),
                contactSize, contactScale, SpotMarks::Hidden);
    } catch (const Error&) { // The Slide workspace says what became of its scan.
        return mapPicture(mapChart(snapshot, results, "net"));
    }
    const Chart map = mapChart(snapshot, results, column,
                               isRatioColumn(column) ? std::optional(contactRatios) : std::nullopt);
    return mapPicture(map.dots.empty() ? mapChart(snapshot, results, "net") : map);
}

} // namespace

class ContactSheet::Model : public QAbstractListModel {
public:
    Model(Document& document, QObject* parent) : QAbstractListModel(parent), m_document(document) {
        m_jobs.setParent(this);
        m_blank.fill(QColor(128, 128, 128, 40));
    }

    void rebuild(const std::string& column) {
        std::vector<SlideVersion> slides;
        for (const Slide& slide : m_document.project().slides)
            slides.push_back(slide.version());
        const bool isOther = slides != m_slides || column != m_column;
        if (isOther) {
            beginResetModel();
            m_slides = slides;
            m_column = column;
            m_pictures.clear();
        }
        // An old map stays until its successor comes. An overlay does not depend on the results.
        if (isOther || !column.empty()) {
            m_jobs.cancelAll();
            m_asked.clear();
        }
        if (isOther)
            endResetModel();
        else if (!slides.empty())
            Q_EMIT dataChanged(index(0), index(rowCount({}) - 1));
    }
    [[nodiscard]] SlideId slideAt(int row) const { return m_slides[row].id; }

    int rowCount(const QModelIndex& parent) const override {
        return parent.isValid() ? 0 : static_cast<int>(m_slides.size());
    }
    Qt::ItemFlags flags(const QModelIndex& index) const override {
        return QAbstractListModel::flags(index) | Qt::ItemIsUserCheckable;
    }
    bool setData(const QModelIndex& index, const QVariant& value, int) override {
        setIncluded(m_document, m_document.project().sheet.rowsOf(slideAt(index.row())),
                    value.toInt() == Qt::Checked);
        return true;
    }

    QVariant data(const QModelIndex& index, int role) const override {
        const SlideId slide = slideAt(index.row());
        const SlideResults results = m_document.resultsOf(slide);
        if (!results.slide)
            return {};
        const bool included = m_document.project().sheet.includes(slide);
        switch (role) {
        case Qt::DisplayRole:
            return titleOf(*results.slide) + '\n' +
                   (!included         ? ContactSheet::tr("Left out")
                    : results.verdict ? verdictInWords(*results.verdict)
                                      : QString());
        case Qt::ForegroundRole:
            return results.verdict && results.verdict->grade == SlideGrade::Poor
                       ? colours::of(SlideGrade::Poor)
                       : QVariant();
        case Qt::CheckStateRole:
            return included ? Qt::Checked : Qt::Unchecked;
        case Qt::ToolTipRole:
            return plainToolTip((titleOf(*results.slide) + '\n' +
                                 (results.verdict ? inWords(results.verdict->reasons) : QString()))
                                    .trimmed());
        case Qt::DecorationRole:
            const_cast<Model*>(this)->askFor(index.row());
            return m_pictures.value(index.row(), QIcon(m_blank));
        default:
            return {};
        }
    }

private:
    void askFor(int row) {
        if (!m_asked.insert(row).second)
            return;
        m_jobs.start([snapshot = m_document.snapshot(), slide = slideAt(row),
                      column = m_column](const Progress&) { return contactPicture(snapshot, slide, column); },
                     [this, row](QImage picture) {
                         picture.setDevicePixelRatio(contactScale);
                         m_pictures[row] = untintedIcon(QPixmap::fromImage(std::move(picture)));
                         Q_EMIT dataChanged(index(row), index(row));
                     });
    }

    Document& m_document;
    std::vector<SlideVersion> m_slides;
    std::string m_column;
    QHash<int, QIcon> m_pictures;
    std::set<int> m_asked;
    QPixmap m_blank{contactSize};
    JobQueue m_jobs;
};

ContactSheet::ContactSheet(Document& document)
    : m_document(document), m_model(new Model(document, this)),
      m_shown(named(new QComboBox, "contactShown", tr("What each picture shows"))), m_key(plainLabel()),
      m_list(new QListView) {
    m_shown->setSizeAdjustPolicy(QComboBox::AdjustToContents);
    m_list->setObjectName("contactSheet");
    m_list->setAccessibleName(tr("Pictures of the slides"));
    m_list->setModel(m_model);
    m_list->setViewMode(QListView::IconMode);
    m_list->setMovement(QListView::Static);
    m_list->setResizeMode(QListView::Adjust);
    m_list->setUniformItemSizes(true);
    m_list->setIconSize(contactSize);
    m_list->setTextElideMode(Qt::ElideMiddle);
    m_list->setGridSize(contactSize + QSize(32, 2 * fontMetrics().lineSpacing() + 10));
    auto* options = new QHBoxLayout;
    options->addWidget(m_shown);
    options->addWidget(m_key, 1);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(0, 4, 0, 0);
    layout->addLayout(options);
    layout->addWidget(m_list);
    for (const auto signal : {&Document::projectChanged, &Document::analysisChanged})
        connect(&document, signal, this, &Workspace::invalidate);
    connect(m_shown, &QComboBox::currentIndexChanged, this, &Workspace::invalidate);
    connect(&document, &Document::selectionChanged, this, &ContactSheet::followSelection);
    connect(m_list->selectionModel(), &QItemSelectionModel::currentChanged, this,
            [this](const QModelIndex& index) {
                if (index.isValid() && m_model->slideAt(index.row()) != m_document.selection().slide)
                    m_document.select({m_model->slideAt(index.row())});
            });
    connect(m_list, &QListView::doubleClicked, this, &ContactSheet::activated);
}

void ContactSheet::refresh() {
    const Project& project = m_document.project();
    std::vector<Choice> choices;
    if (std::ranges::any_of(project.slides, [](const Slide& slide) { return slide.grid.has_value(); }))
        choices.push_back({tr("Overlay"), {}});
    if (const Slide* slide = m_document.current().slide)
        for (const SpotColumn& column : spotColumns(slide->table, project.isRatio(*slide)))
            choices.push_back({inWords(column.title), qt(column.name)});
    replaceChoices(*m_shown, choices);
    const std::string column = m_shown->currentData().toString().toStdString();
    const QString forRatios =
        tr("From blue at %1 to orange at %2. A slide that is left out shows its net signal.")
            .arg(decimal(contactRatios.low, 1), decimal(contactRatios.high, 1));
    m_key->setText(column.empty() ? QString()
                   : isRatioColumn(column)
                       ? forRatios
                       : tr("From dark for each slide's lowest to yellow for its highest."));
    m_model->rebuild(column);
    followSelection();
}

void ContactSheet::followSelection() {
    for (int row = 0; row < m_model->rowCount({}); ++row)
        if (m_model->slideAt(row) == m_document.selection().slide)
            m_list->setCurrentIndex(m_model->index(row));
}

} // namespace spotcheck
